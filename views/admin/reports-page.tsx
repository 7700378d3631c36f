import type { JSX } from "hono/jsx/jsx-runtime";
import type { Case } from "../../src/features/reports/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { literal } from "../ui/literals.ts";
import { ReportList, SignList } from "./evidence.tsx";
import { AdminFrame } from "./frame.tsx";
import { playerPath } from "./paths.ts";

export function ReportsPage({
  page,
  cases,
  total,
}: {
  page: PageContext;
  cases: readonly Case[];
  total: number;
}): JSX.Element {
  return (
    <AdminFrame page={page} title="Reports">
      {cases.length === 0 && <p class="card">No report is open.</p>}
      {cases.map(({ key, name, isBot, reporters, reports, signs }) => (
        <section class="card">
          <header>
            <h2>{isBot ? page.t.developers.tagged(literal(name)) : literal(name)}</h2>
            <span>{reporters === 1 ? "1 reporter" : `${reporters} reporters`}</span>
          </header>
          <ReportList reports={reports} />
          <SignList signs={signs} />
          <div class="row">
            <a class="button primary" href={playerPath(key)}>
              Look into it
            </a>
            <form method="post" action={`${playerPath(key)}/close-reports`}>
              <button type="submit" class="button">
                Close with no action
              </button>
            </form>
          </div>
        </section>
      ))}
      {total > cases.length && <p>{total - cases.length} more will show as these are closed.</p>}
    </AdminFrame>
  );
}
