import type { JSX } from "hono/jsx/jsx-runtime";
import { type Pair, pairOf } from "../../src/engine/match/seat.ts";
import type { FaceId } from "../board/face.tsx";
import type { DeviceMessages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";
import type { Rivals, Score } from "./props.ts";

export function namesOf(rivals: Rivals, t: DeviceMessages): Pair<string> {
  return "level" in rivals ? [t.board.you, t.bots.name(rivals.level)] : pairOf((seat) => literal(rivals.names[seat]));
}

/** People on the device have no accounts, so the two seats have fixed crests. */
const CRESTS = [23, 90] as const;

export function facesOf(rivals: Rivals): Pair<FaceId> {
  return "level" in rivals ? [CRESTS[0], rivals.level] : CRESTS;
}

interface ScoreboardProps {
  readonly scores: readonly Score[];
  readonly t: DeviceMessages;
  /** Whether a hint was taken, which keeps the current game off the scoreboard. */
  readonly hinted?: boolean;
}

export function Scoreboard({ scores, t, hinted }: ScoreboardProps): JSX.Element | null {
  if (scores.length === 0) return null;
  const { device } = t;
  return (
    <section id="scoreboard" aria-label={device.scoreboard}>
      <ul>
        {scores.map((score) => {
          const [one, other] = namesOf(score, t);
          return (
            <li>
              <bdi>{one}</bdi> <b>{device.score(...score.wins)}</b> <bdi>{other}</bdi>
            </li>
          );
        })}
      </ul>
      {hinted && <span class="tag">{device.uncounted}</span>}
      {scores.some(({ wins }) => wins[0] + wins[1] > 0) && (
        <button type="button" class="link" data-opens="reset">
          {device.reset}
        </button>
      )}
    </section>
  );
}
