import { blankChart, type Chart, cellsMarked, isOpen } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { cellsOf } from "../../engine/board/ship.ts";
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
  const fitting = fittingRepeats(repeats, chart, rules.size);
  if (fitting.length === 0) return undefined;
  const reused = totalOf(fitting);
  if (reused <= (1 - totalOf(repeats)) * shareThatFits(chart, rules, random)) return undefined;
  const chances = new Float64Array(chart.marks.length);
  for (const { cells, chance } of fitting) {
    const open = cells.filter((cell) => isOpen(chart, cell));
    for (const cell of open) chances[cell] = (chances[cell] ?? 0) + chance / reused;
  }
  return chances;
}

/** The fleets at which the same shots would have given this chart. The cheapest tests come first. */
function fittingRepeats(repeats: readonly Repeat[], chart: Chart, size: number): Repeat[] {
  const { marks, readings = [] } = chart;
  const hits = cellsMarked(chart, "hit");
  const sunk = chart.sunk.map(({ ship }) => positionOf(ship, size));
  const coversHits = ({ cells }: Repeat): boolean => hits.every((cell) => cells.includes(cell));
  const hasSunkShips = ({ fleet }: Repeat): boolean =>
    sunk.every((position) => fleet.some((ship) => positionOf(ship, size) === position));
  const avoidsMisses = ({ cells }: Repeat): boolean =>
    cells.every((cell) => marks[cell] !== "miss" && marks[cell] !== "clear");
  const wouldHaveSunk = ({ fleet }: Repeat): boolean =>
    hits.length > 0 && fleet.some((ship) => cellsOf(ship, size).every((cell) => marks[cell] === "hit"));
  const givesReadings = ({ cells }: Repeat): boolean =>
    readings.every(
      ({ centre, unhit }) =>
        areaOf("sonar", [centre], size).filter((cell) => isOpen(chart, cell) && cells.includes(cell)).length === unhit,
    );
  return repeats.filter(
    (repeat) =>
      coversHits(repeat) &&
      hasSunkShips(repeat) &&
      avoidsMisses(repeat) &&
      !wouldHaveSunk(repeat) &&
      givesReadings(repeat),
  );
}

/** Roughly the chance that a shuffled fleet would have given this chart. */
function shareThatFits(chart: Chart, rules: Rules, random: Random): number {
  const weightOf = (some: Chart): number =>
    drawLayouts(surveyOf(some, rules), DRAWS, random).reduce((sum, { weight }) => sum + weight, 0);
  // A layout's weight has been divided by the number of cells once for each ship afloat.
  return weightOf(chart) / chart.marks.length ** chart.sunk.length / (weightOf(blankChart(rules)) || 1);
}
