import type { Cell } from "../../../src/engine/board/cell.ts";
import type { Random } from "../../../src/engine/random.ts";

export const SIZE = 10;
/** Every match runs its full length: the first to fire sinks the last ship with their hundredth shot. */
export const SHOTS_IN_A_MATCH = 2 * SIZE * SIZE - 1;

/** Lists every cell in a random order, with `last` at the end. It holds a ship, so the match cannot end early. */
export function targetsEndingIn(last: Cell, random: Random): Cell[] {
  const drawn = Array.from({ length: SIZE * SIZE }, (_, cell) => ({ cell, lot: cell === last ? 1 : random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ cell }) => cell);
}
