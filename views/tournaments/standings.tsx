import type { JSX } from "hono/jsx/jsx-runtime";
import type { Row } from "../../src/features/tournaments/index.ts";
import { matchPath } from "../matches/props.ts";
import { ContenderFace, contenderName } from "./contender.tsx";
import { entrantPath, tournamentPath } from "./paths.ts";
import type { TournamentProps } from "./props.ts";

/** While it runs, every entrant's page is redrawn for each result, so a long table is cut. */
const MOST_ROWS = 40;

export function Standings({ showsAll, ...props }: TournamentProps & { showsAll: boolean }): JSX.Element {
  const { code, phase, rows, own, hostKey, format } = props.view;
  const words = props.page.t.tournaments;
  const isWhole = showsAll || hostKey !== undefined || phase === "over";
  const shown = rows.filter((row, at) => isWhole || at < MOST_ROWS || row === own);
  const { place, name, points, opponents, wins } = words.columns;
  const headings =
    phase === "open" ? [name] : format === "arena" ? [place, name, points, opponents] : [place, name, wins];
  return (
    <section id="standings" class="card" data-live>
      <h2>{phase === "open" ? words.players : words.standings}</h2>
      {rows.length === 0 ? (
        <p>{words.nobodyYet}</p>
      ) : (
        <table>
          <thead class={phase === "open" ? "unseen" : undefined}>
            <tr>
              {headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <StandingRow {...props} row={row} />
            ))}
          </tbody>
        </table>
      )}
      {shown.length < rows.length && <a href={`${tournamentPath(code)}?all`}>{words.showAll}</a>}
      {hostKey !== undefined && rows.length > 0 && phase !== "over" && <p>{words.host.manageHint}</p>}
    </section>
  );
}

function StandingRow({ page, view, row }: TournamentProps & { row: Row }): JSX.Element {
  const { t } = page;
  const { number, place, score, wins, state, matchId, identity } = row;
  const name = contenderName(row, t);
  const hasBegun = view.phase !== "open";
  const isManaged = view.hostKey !== undefined && identity?.kind === "player";
  return (
    <tr data-standing={place} aria-current={row === view.own ? "true" : undefined}>
      {hasBegun && <td>{place}</td>}
      <th scope="row">
        <div>
          <ContenderFace of={row} page={page} />
          {isManaged ? <a href={entrantPath(view.code, number)}>{name}</a> : <span>{name}</span>}{" "}
          {state !== "free" && view.phase === "running" && <span class="tag">{t.tournaments.tags[state]}</span>}
          {matchId && row !== view.own && (
            <a class="tag" href={matchPath(matchId)}>
              {t.tournaments.watchMatch}
            </a>
          )}
        </div>
      </th>
      {hasBegun && (score ?? [wins]).map((figure) => <td>{figure}</td>)}
    </tr>
  );
}
