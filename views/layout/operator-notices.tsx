import type { JSX } from "hono/jsx/jsx-runtime";
import type { Notice } from "../../src/features/sanctions/index.ts";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";
import type { PageContext } from "./page-context.ts";

/** The operator's announcement, and what they have done to this visitor, with the reason. */
export function OperatorNotices({ site, notices = [], path, query, t }: PageContext): JSX.Element | null {
  if (!site?.announcement && !site?.draining && notices.length === 0) return null;
  const mayDismiss = notices.some(({ kind }) => kind === "name" || kind === "ladder");
  return (
    <aside id="operator-notices" class="session-notice" aria-label={t.moderation.fromOperator}>
      {site?.announcement && <p id="announcement">{literal(site.announcement)}</p>}
      {site?.draining && <p>{t.problems.draining.title}</p>}
      {notices.map((notice) => (
        <p data-notice={notice.kind}>
          <b>{headlineOf(notice, t)}</b> {t.moderation.because(literal(notice.reason))}
        </p>
      ))}
      {notices.length > 0 && <a href="/about#contact">{t.about.contact}</a>}
      {mayDismiss && (
        <form method="post" action="/notices/dismiss">
          <input type="hidden" name="back" value={path + query} />
          <button type="submit" class="link">
            {t.moderation.dismiss}
          </button>
        </form>
      )}
    </aside>
  );
}

function headlineOf({ kind, leftMs = 0, botName }: Notice, { moderation }: Messages): string {
  if (botName !== undefined) return moderation.againstBot(literal(botName));
  return kind === "suspension" ? moderation.suspended(Math.max(60, leftMs / 1000)) : moderation.notices[kind];
}
