import { type Cell, pointOf } from "../engine/board/cell.ts";
import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { covers } from "../engine/board/ship.ts";
import type { Random } from "../engine/random.ts";
import { bestCell } from "./best-cell.ts";
import { addAlong, type Position, shipOf } from "./position.ts";
import { cellsUnder, hitsUnder, positionsOf, type Survey, surveyOf } from "./survey.ts";

/** How many times a position counts for each hit that it would explain. */
export const HIT_WEIGHT = 30;

/** How many times a position counts for each cell that it would explain in a sonar's square. */
const SQUARE_WEIGHT = 4;

/** A position's weight is multiplied by this for each of its cells that the salvo already targets. */
const TAKEN_WEIGHT = 0.1;

/** Counts where each ship afloat could lie, were it alone, and fires at the cell that most positions cover. */
export function professional(chart: Chart, rules: Rules, random: Random): Cell {
  const survey = surveyOf(chart, rules);
  return bestCell(chart, survey, positionCounts(survey, []), random);
}

export function squareWeight({ squares }: Survey, position: Position): number {
  return squares.reduce((weight, { open }) => weight * SQUARE_WEIGHT ** cellsUnder(open, position), 1);
}

export function positionCounts(survey: Survey, taken: readonly Cell[]): Float64Array {
  const { size } = survey;
  const counts = new Float64Array(size * size);
  for (const group of survey.groups) {
    for (const position of positionsOf(group)) {
      const hits = hitsUnder(survey, position);
      let weight = hits > 0 ? group.ships * HIT_WEIGHT ** hits : group.ships;
      weight *= squareWeight(survey, position);
      for (const cell of taken) if (covers(shipOf(position, size), pointOf(cell, size))) weight *= TAKEN_WEIGHT;
      addAlong(counts, position, weight, size);
    }
  }
  return counts;
}
