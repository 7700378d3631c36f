import type { JSX } from "hono/jsx/jsx-runtime";
import type { ShipKind } from "../../src/engine/board/rules.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BoardProps } from "./board-props.ts";
import { kindsSunk } from "./move-words.ts";

interface Sinking {
  /** The number of the move. */
  readonly move: number;
  readonly kinds: readonly ShipKind[];
  readonly isLoss: boolean;
}

/** Looks two moves back, because a bot fires again before a ribbon has been read. A sonar between them is not counted. */
export function latestSinking({ moves, rules, viewer }: MatchView): Sinking | undefined {
  const span = moves.slice(-2).some(({ weapon }) => weapon === "sonar") ? 3 : 2;
  for (let move = moves.length - 1; move >= moves.length - span; move--) {
    const made = moves[move];
    const kinds = made && kindsSunk(made, rules);
    if (made && kinds?.length) return { move, kinds, isLoss: opponentOf(made.seat) === viewer };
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
