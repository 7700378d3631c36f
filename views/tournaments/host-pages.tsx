import type { JSX } from "hono/jsx/jsx-runtime";
import type { Row } from "../../src/features/tournaments/index.ts";
import { NameError, NameField } from "../accounts/name-field.tsx";
import type { Rejected } from "../board/board-props.ts";
import { Layout } from "../layout/layout.tsx";
import { Ticket } from "../lobby/forms.tsx";
import { literal, unmarked } from "../ui/literals.ts";
import { Radar } from "../ui/radar.tsx";
import { Action } from "./action.tsx";
import { contenderName } from "./contender.tsx";
import { entrantPath, tournamentPath } from "./paths.ts";
import type { TournamentProps } from "./props.ts";

/** What a host can do about one entrant. It is a page of its own, since the standings move while one types. */
export function EntrantPage({
  page,
  view,
  row,
  rejected,
}: TournamentProps & { row: Row; rejected?: Rejected }): JSX.Element {
  const { t } = page;
  const { host, back } = t.tournaments;
  const path = entrantPath(view.code, row.number);
  const name = contenderName(row, t);
  return (
    <Layout page={{ ...page, path }} title={t.site.title(name)}>
      <main class="listing narrow">
        <header>
          <h1>{name}</h1>
          <a href={tournamentPath(view.code)}>{back}</a>
        </header>
        <section class="card">
          <form method="post" action={`${path}/rename`} class="typed">
            <NameField label={host.newName} value={unmarked(name)} rejected={rejected} />
            <button type="submit" class="button">
              {host.rename}
            </button>
            <NameError rejected={rejected} />
          </form>
        </section>
        {row.matchId && (
          <section class="card">
            <p>{host.settleDetail}</p>
            <Action path={`${path}/settle`} label={host.settle}>
              <input type="hidden" name="match" value={row.matchId} />
            </Action>
          </section>
        )}
        {view.phase !== "over" && (
          <section class="card">
            <p>{host.removeDetail}</p>
            <Action path={`${path}/remove`} label={host.remove} />
          </section>
        )}
      </main>
    </Layout>
  );
}

/** Opening the private link changes nothing, since chat apps and mail scanners open links too. */
export function ClaimPage({ page, view, ticket }: TournamentProps & { ticket: string | undefined }): JSX.Element {
  const { t } = page;
  const { claim } = t.tournaments.host;
  return (
    <Layout page={page} title={t.site.title(claim)}>
      <main class="card scene alone">
        <Radar still />
        <div>
          <h1>{literal(view.name)}</h1>
          <Action path={page.path} label={claim} classes="button large primary">
            <Ticket ticket={ticket} />
          </Action>
        </div>
      </main>
    </Layout>
  );
}
