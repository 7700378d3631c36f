import { blankChart, type Chart, isOpen } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { areaOf } from "../../engine/board/weapons.ts";
import type { Random } from "../../engine/random.ts";
import { drawLayouts } from "../odds.ts";
import { surveyOf } from "../survey.ts";
import { type Repeat, totalOf } from "./repeats.ts";
import { positionOf } from "./ships.ts";

/** How many layouts are drawn to estimate how many fit a chart. The order of magnitude is all that matters. */
const DRAWS = 12;

/**
 * For each open cell, the chance of a hit if the player has reused a fleet. It gives undefined unless that is more
 * likely than a new fleet.
 */
export function recalledChances(
  repeats: readonly Repeat[],
  chart: Chart,
  rules: Rules,
  random: Random,
): Float64Array | undefined {
  const fitting = repeats.filter((repeat) => fits(repeat, chart, rules.size));
  if (fitting.length === 0) return undefined;
  const reused = totalOf(fitting);
  if (reused <= (1 - totalOf(repeats)) * shareThatFits(chart, rules, random)) return undefined;
  const chances = new Float64Array(chart.marks.length);
  for (const { cells, chance } of fitting) {
    const open = cells.flat().filter((cell) => isOpen(chart, cell));
    for (const cell of open) chances[cell] = (chances[cell] ?? 0) + chance / reused;
  }
  return chances;
}

/** Whether the same shots at this fleet would have given this chart. */
function fits({ fleet, cells }: Repeat, { marks, sunk, readings = [] }: Chart, size: number): boolean {
  for (const own of cells) for (const cell of own) if (marks[cell] === "miss" || marks[cell] === "clear") return false;
  const isAfloat = fleet.map((ship) => sunk.every((other) => positionOf(other.ship, size) !== positionOf(ship, size)));
  const afloat = cells.filter((_, at) => isAfloat[at]);
  if (afloat.length + sunk.length !== fleet.length) return false;
  if (afloat.some((own) => own.every((cell) => marks[cell] === "hit"))) return false;
  const covered = new Set(afloat.flat());
  const unhitAround = (centre: number): number =>
    areaOf("sonar", [centre], size).filter((cell) => marks[cell] === "unknown" && covered.has(cell)).length;
  return (
    marks.every((mark, cell) => mark !== "hit" || covered.has(cell)) &&
    readings.every(({ centre, unhit }) => unhitAround(centre) === unhit)
  );
}

/** Roughly the chance that a shuffled fleet would have given this chart. */
function shareThatFits(chart: Chart, rules: Rules, random: Random): number {
  const weightOf = (some: Chart): number =>
    drawLayouts(surveyOf(some, rules), DRAWS, random).reduce((sum, { weight }) => sum + weight, 0);
  // A layout's weight has been divided by the number of cells once for each ship afloat.
  return weightOf(chart) / chart.marks.length ** chart.sunk.length / (weightOf(blankChart(rules)) || 1);
}
