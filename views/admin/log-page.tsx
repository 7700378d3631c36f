import type { JSX } from "hono/jsx/jsx-runtime";
import type { LogEntry } from "../../src/features/admin-log/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { AdminFrame, When } from "./frame.tsx";
import { playerPath } from "./paths.ts";

const ACTIONS: Readonly<Record<LogEntry["action"], string>> = {
  "sign-in": "Signed in",
  "reset-name": "Reset the name of",
  suspend: "Suspended",
  "take-off-ladder": "Took off the ladder:",
  delete: "Deleted",
  "undo-name": "Gave back the name of",
  "undo-suspension": "Lifted the suspension of",
  "undo-ladder": "Put back on the ladder:",
  "close-reports": "Closed the reports about",
  announce: "Changed the announcement",
  "stop-new-matches": "Stopped new matches",
  "allow-new-matches": "Allowed new matches",
  "change-words": "Changed the filter’s words",
  "change-texts": "Changed the About and Privacy texts",
  "test-mail": "Sent a test mail",
};

interface LogProps {
  readonly page: PageContext;
  readonly entries: readonly LogEntry[];
  readonly older: number | undefined;
}

export function LogPage({ page, entries, older }: LogProps): JSX.Element {
  return (
    <AdminFrame page={page} title="Log">
      <section class="card">
        <p>Nothing here can be edited or removed.</p>
        <ul id="admin-log" class="rows">
          {entries.map(({ action, subject, days, at }) => (
            <li>
              <span>
                {ACTIONS[action]} {subject && <a href={playerPath(subject)}>{subject}</a>} {days && `for ${days} d`}
              </span>
              <When at={at} />
            </li>
          ))}
        </ul>
        {older !== undefined && <a href={`/admin/log?before=${older}`}>Older</a>}
      </section>
    </AdminFrame>
  );
}
