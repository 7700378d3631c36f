import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

export function Footer({ t }: { t: Messages }): JSX.Element {
  return (
    <footer class="site-footer">
      <SmallPrint t={t} />
      <a href="/developers">{t.developers.title}</a>
    </footer>
  );
}

/** It also stands beside the field for an email address. */
export function SmallPrint({ t }: { t: Messages }): JSX.Element {
  return (
    <>
      <a href="/about">{t.about.title}</a> <a href="/privacy">{t.privacy.title}</a>{" "}
    </>
  );
}
