import type { JSX } from "hono/jsx/jsx-runtime";
import { type Pair, pairOf } from "../../src/engine/match/seat.ts";
import type { Identity } from "../../src/features/matches/index.ts";
import type { Messages } from "../messages/messages.ts";
import { nameOf } from "./props.ts";

export interface Chances {
  /** How many moves had been made. */
  readonly moves: number;
  /** Seat 0's chance of winning. */
  readonly first: number;
  readonly sides: Pair<Identity | null>;
}

/** Shows spectators each side's chance of winning. It takes up its space while empty, so the layout does not shift. */
export function ChanceBar({ chances, t }: { chances?: Chances; t: Messages }): JSX.Element {
  if (!chances) return <div id="chances" class="scripted" />;
  // The figures are estimates, so neither side is shown 0% while the battle lasts.
  const first = Math.min(99, Math.max(1, Math.round(100 * chances.first)));
  const [one, other] = pairOf((seat) => (
    <p>
      <bdi>{nameOf(chances.sides[seat], t)}</bdi> <b>{t.board.share((seat === 0 ? first : 100 - first) / 100)}</b>
    </p>
  ));
  return (
    <div id="chances" class="scripted" data-moves={chances.moves}>
      <small>{t.review.graph}</small>
      {one}
      {other}
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
        <rect width={first} height="1" />
      </svg>
    </div>
  );
}
