import type { Cell } from "../../../src/engine/board/cell.ts";
import type { Random } from "../../../src/engine/random.ts";

export const SIZE = 10;
/** Every match runs its full length: the first to fire sinks the last ship with their hundredth shot. */
export const SHOTS_IN_A_MATCH = 2 * SIZE * SIZE - 1;

/** Every cell in a random order, but for one cell of a ship, which comes last. */
export function targetsEndingIn(last: Cell, random: Random): Cell[] {
  const drawn = Array.from({ length: SIZE * SIZE }, (_, cell) => ({ cell, lot: cell === last ? 1 : random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ cell }) => cell);
}
