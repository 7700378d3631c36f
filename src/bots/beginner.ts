import type { Cell } from "../engine/cell.ts";
import { type Chart, cellsMarked } from "../engine/chart.ts";
import { pick, type Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";

/** Fires at any open cell. */
export function beginner(chart: Chart, _rules: Rules, random: Random): Cell {
  return pick(cellsMarked(chart, "unknown"), random);
}
