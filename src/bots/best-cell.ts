import { type Cell, pointOf } from "../engine/board/cell.ts";
import { type Chart, cellsMarked } from "../engine/board/chart.ts";
import { pick, type Random } from "../engine/random.ts";
import { isComplete, nextPositions, positionsThrough, supposing } from "./layouts.ts";
import type { Position } from "./position.ts";
import type { Survey } from "./survey.ts";

/** How many positions are tried in looking for a layout with a ship on one cell. */
const MOST_TRIES = 1000;

/** Scores that differ by less than this share differ only by rounding. */
const TIE = 1e-9;

/** The open cell with the best score, among those on which some whole layout puts a ship. Ties are broken at random. */
export function bestCell(chart: Chart, survey: Survey, scores: Float64Array, random: Random): Cell {
  const open = cellsMarked(chart, "unknown");
  for (let left = open; left.length > 0; ) {
    const cell = pick(bestOf(left, scores), random);
    if (fitsLayout(survey, cell, MOST_TRIES)) return cell;
    left = left.filter((other) => other !== cell);
  }
  // On a very crowded sea, every search may run out of tries.
  return pick(bestOf(open, scores), random);
}

export function bestOf(cells: readonly Cell[], scores: Float64Array): Cell[] {
  let best = 0;
  for (const cell of cells) best = Math.max(best, scores[cell] ?? 0);
  return cells.filter((cell) => (scores[cell] ?? 0) >= best * (1 - TIE));
}

/** Whether some whole layout puts a ship on the cell. Returns undefined if the tries ran out first. */
export function fitsLayout(survey: Survey, cell: Cell, mostTries: number): boolean | undefined {
  let tries = 0;
  const completes = (before: Survey, positions: readonly Position[]): boolean =>
    positions.some((position) => {
      if (++tries > mostTries) return false;
      const after = supposing(before, position);
      return isComplete(after) || (hasRoom(after) && completes(after, nextPositions(after)));
    });
  if (completes(survey, positionsThrough(survey, pointOf(cell, survey.size)))) return true;
  return tries > mostTries ? undefined : false;
}

function hasRoom({ groups }: Survey): boolean {
  return groups.every(({ starts }) => starts.some((bits) => bits !== 0));
}
