import type { JSX } from "hono/jsx/jsx-runtime";
import { ContenderFace, contenderName } from "./contender.tsx";
import type { TournamentProps } from "./props.ts";

const MOST_ON_A_STEP = 3;

/** Entrants who share a place share its step, and the next place is then empty. */
export function Podium({ page, view }: TournamentProps): JSX.Element {
  const words = page.t.tournaments;
  if (view.rows.every(({ wins, draws }) => wins + draws === 0)) return <p class="card">{words.calledOff}</p>;
  const steps = [1, 2, 3].map((place) => ({ place, rows: view.rows.filter((row) => row.place === place) }));
  return (
    <ol class="podium night" aria-label={words.podium}>
      {steps
        .filter(({ rows }) => rows.length > 0)
        .map(({ place, rows }) => (
          <li data-place={place}>
            {rows.slice(0, MOST_ON_A_STEP).map((row) => (
              <p>
                <ContenderFace of={row} page={page} />
                <span>{contenderName(row, page.t)}</span>
              </p>
            ))}
            {rows.length > MOST_ON_A_STEP && <small>{words.andMore(rows.length - MOST_ON_A_STEP)}</small>}
            <strong>{place}</strong>
          </li>
        ))}
    </ol>
  );
}
