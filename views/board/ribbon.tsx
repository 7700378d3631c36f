import type { JSX } from "hono/jsx/jsx-runtime";
import type { ShipKind } from "../../src/engine/board/rules.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BoardProps } from "./board-props.ts";
import { kindsSunk, lastTwoAttacks } from "./move-words.ts";

interface Sinking {
  /** The number of the move. */
  readonly move: number;
  readonly kinds: readonly ShipKind[];
  readonly isLoss: boolean;
}

/** Looks two moves back, because a bot fires again before a ribbon has been read. */
export function latestSinking({ moves, rules, viewer }: MatchView): Sinking | undefined {
  for (const made of lastTwoAttacks(moves).reverse()) {
    const kinds = kindsSunk(made, rules);
    if (kinds.length > 0) return { move: moves.lastIndexOf(made), kinds, isLoss: opponentOf(made.seat) === viewer };
  }
  return undefined;
}

/** Takes the status's place for a moment when a ship sinks. The status's own sentence tells a screen reader. */
export function Ribbon({ view, t: { board } }: BoardProps): JSX.Element {
  const sinking = latestSinking(view);
  // Each sinking has its own id, so that it is a new element and its animation starts.
  return (
    <div id="ribbon" aria-hidden="true">
      {sinking && (
        <p id={`sinking-${sinking.move}`} class={sinking.isLoss ? "loss" : undefined}>
          {(sinking.isLoss ? board.ribbonLost : board.ribbonSunk)(sinking.kinds)}
        </p>
      )}
    </div>
  );
}
