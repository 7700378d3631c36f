import type { JSX } from "hono/jsx/jsx-runtime";
import type { PageContext } from "../layout/page-context.ts";
import { tournamentPath } from "../tournaments/paths.ts";
import { literal } from "../ui/literals.ts";

/** The way back to the tournaments that the player hosts or has entered. */
export function OwnTournaments({ page: { t, tournaments = [] } }: { page: PageContext }): JSX.Element | null {
  if (tournaments.length === 0) return null;
  return (
    <section id="own-tournaments" class="running" aria-label={t.tournaments.own}>
      <ul>
        {tournaments.map(({ code, name, phase }) => (
          <li class="card">
            <p id={`tournament-${code}`}>
              <b>{literal(name)}</b> {t.tournaments.phases[phase]}
            </p>
            <a class="button" href={tournamentPath(code)} aria-describedby={`tournament-${code}`}>
              {t.inbox.open}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
