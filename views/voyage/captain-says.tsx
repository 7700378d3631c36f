import type { JSX } from "hono/jsx/jsx-runtime";
import { cellsMarked, lengthsAfloat } from "../../src/engine/board/chart.ts";
import { shotsBy } from "../../src/engine/match/public-state.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { Face } from "../board/face.tsx";
import type { OnlineProps } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";
import { Star, Stars } from "./stars.tsx";
import { captainOf, goalWords } from "./words.ts";

/** What the captain is saying to the player, if the match is a fight of the voyage. */
export function captainsLine({ online, t }: Pick<OnlineProps, "online" | "t">): string | undefined {
  const captain = captainOf(online);
  const { match } = online;
  if (!captain || match.viewer === "spectator") return undefined;
  const words = t.captains[captain];
  if (match.result && (match.result.reason !== "sunk" || match.result.winner === null)) return t.voyage.anotherTime;
  if (match.result) return match.result.winner === 0 ? words.beaten : words.winning;
  return captain === "cadet" ? t.voyage.tutorial[nextTip(match)] : words.hint;
}

function nextTip(match: MatchView): keyof Messages["voyage"]["tutorial"] {
  if (match.phase === "placing") return "place";
  const { chart } = match.seas[1];
  const burning = cellsMarked(chart, "hit").length;
  if (burning > 0) return burning > 1 ? "line" : "hit";
  const last = shotsBy(match, 0).at(-1);
  if (!last) return "start";
  if (lengthsAfloat(match.rules, chart).length === 1) return "last";
  return last.outcome === "sunk" ? "sunk" : "search";
}

export function CaptainSays(props: OnlineProps): JSX.Element {
  const { online, t } = props;
  return (
    <div id="captain">
      {online.stars && <Stars stars={online.stars} t={t} />}
      <Face id={captainOf(online)} />
      <p aria-live="polite">{captainsLine(props)}</p>
      {online.match.phase === "placing" && <Goals {...props} />}
    </div>
  );
}

/** Some goals are decided by where the fleet is placed, so they are shown before Ready, and later under the rules. */
export function Goals({ online, t }: Pick<OnlineProps, "online" | "t">): JSX.Element | null {
  const captain = captainOf(online);
  if (!captain) return null;
  return (
    <ul class="goals" aria-label={t.voyage.goals}>
      {goalWords(captain, t)
        .slice(1)
        .map((goal) => (
          <li>
            <Star held={false} />
            {goal}
          </li>
        ))}
    </ul>
  );
}
