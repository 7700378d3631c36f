import { type Cell, cellAt, isOnSea, pointOf } from "../engine/board/cell.ts";
import { type Chart, cellsMarked, isOpen } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { areaOf } from "../engine/board/weapons.ts";
import { pick, type Random } from "../engine/random.ts";

/**
 * How often a searching shot keeps to the checkerboard. If it always did, auto-play would be strong enough to reward a
 * player for walking away.
 */
const CHECKERBOARD_SHARE = 0.2;

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/**
 * Fires beside an open hit while there is one, and then where a sonar has counted ships. Otherwise it searches, partly
 * on a checkerboard.
 */
export function amateur(chart: Chart, { size }: Rules, random: Random): Cell {
  const inSonarSquares = (found: boolean): Cell[] =>
    (chart.readings ?? []).flatMap(({ centre, unhit }) => (unhit > 0 === found ? areaOf("sonar", [centre], size) : []));
  const empty = inSonarSquares(false);
  const mayHit = (cell: Cell): boolean => isOpen(chart, cell) && !empty.includes(cell);
  const besideHits = cellsMarked(chart, "hit")
    .flatMap((hit) => neighbours(hit, size))
    .filter(mayHit);
  if (besideHits.length > 0) return pick(besideHits, random);

  const counted = inSonarSquares(true).filter(mayHit);
  const open = counted.length > 0 ? counted : cellsMarked(chart, "unknown").filter(mayHit);
  const dark = open.filter((cell) => isDark(cell, size));
  return pick(dark.length > 0 && random() < CHECKERBOARD_SHARE ? dark : open, random);
}

function neighbours(cell: Cell, size: number): Cell[] {
  const { column, row } = pointOf(cell, size);
  return STEPS.map(([across, down]) => ({ column: column + across, row: row + down }))
    .filter((point) => isOnSea(point, size))
    .map((point) => cellAt(point, size));
}

function isDark(cell: Cell, size: number): boolean {
  const { column, row } = pointOf(cell, size);
  return (column + row) % 2 === 0;
}
