import type { JSX } from "hono/jsx/jsx-runtime";
import { literal } from "../ui/literals.ts";
import type { TournamentProps } from "./props.ts";
import { remainingText } from "./time-text.ts";

/** The name, how things stand, and the clock. */
export function Heading({ page: { t }, view }: TournamentProps): JSX.Element {
  const { name, format, phase, paused, rows, matchIds, remainingMs } = view;
  const words = t.tournaments;
  const state = paused ? words.paused : phase === "running" ? words.battleCount(matchIds.length) : words.phases[phase];
  return (
    <header id="heading" class="night" data-live>
      <h1>{literal(name)}</h1>
      <p>{[words.formats[format].name, words.playerCount(rows.length), state].join(" · ")}</p>
      {remainingMs !== undefined && (
        <p class="countdown">
          <small>{phase === "open" ? words.startsIn : t.online.timeLeft}</small>{" "}
          <b role="timer" data-left={paused ? undefined : remainingMs}>
            {remainingText(remainingMs, t.site.language)}
          </b>
        </p>
      )}
    </header>
  );
}
