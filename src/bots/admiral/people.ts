/**
 * How much people favour each cell of a quarter of the classic sea, from its corner to its middle. A position is as
 * likely as the product of its cells' weights. They were fitted to the per-cell counts of 59,708 players' fleets in
 * cliambrown/battleship-data (MIT), and averaged over the sea's eight symmetries.
 */
const CELL_WEIGHTS = [
  [2.11, 1.3, 1.15, 1.07, 1.16],
  [1.3, 1.19, 1.09, 1.11, 1.02],
  [1.15, 1.09, 1.05, 0.98, 0.96],
  [1.07, 1.11, 0.98, 0.97, 0.94],
  [1.16, 1.02, 0.96, 0.94, 0.98],
];

/** Cells that are further than this from a border are all alike. */
export const DEEPEST = CELL_WEIGHTS.length - 1;

/** How many cells lie between a ship and the nearest border beside it, and between it and the nearest beyond an end. */
export interface Place {
  readonly length: number;
  readonly side: number;
  readonly end: number;
}

/** How likely people are to put a ship in this place, relative to other places for that ship. */
export function peoplesWeight({ length, side, end }: Place): number {
  let weight = 1;
  for (let along = end; along < end + length; along++) {
    const depth = Math.min(along, 2 * DEEPEST + 1 - along);
    weight *= CELL_WEIGHTS[side]?.[depth] ?? 1;
  }
  return weight;
}
