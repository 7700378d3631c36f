import type { Cell } from "../engine/board/cell.ts";
import { type Chart, cellsMarked } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { pick, type Random } from "../engine/random.ts";

/** Fires at any open cell. */
export function beginner(chart: Chart, _rules: Rules, random: Random): Cell {
  return pick(cellsMarked(chart, "unknown"), random);
}
