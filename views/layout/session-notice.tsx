import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

/** Why a visitor has no account, on a page that is not anonymous. */
export type Visitor = "new" | "signed-out";

/** Warns a visitor with no account before they press anything: that they were signed out, or that cookies are off. */
export function SessionNotice({ t, visitor }: { t: Messages; visitor?: Visitor }): JSX.Element | null {
  if (visitor === "signed-out") {
    return (
      <aside id="session-notice" class="session-notice">
        <b>{t.problems["signed-out"].title}</b> <a href="/recover">{t.account.recoverTitle}</a>
      </aside>
    );
  }
  if (visitor !== "new") return null;
  // The page's script shows this notice if the browser refuses cookies.
  return (
    <aside id="cookies-needed" class="session-notice" hidden>
      <b>{t.problems["cookies-needed"].title}</b> <a href="/offline">{t.site.playOffline}</a>
    </aside>
  );
}
