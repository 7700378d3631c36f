import type { Cell } from "../engine/cell.ts";
import type { Chart } from "../engine/chart.ts";
import type { Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { addAlong, hitsUnder, positionsOf, surveyOf } from "./positions.ts";

/** How many times a position counts for each hit that it would explain. */
const HIT_WEIGHT = 30;

/** Counts where each ship afloat could lie, were it alone, and fires at the cell that most positions cover. */
export function professional(chart: Chart, rules: Rules, random: Random): Cell {
  const survey = surveyOf(chart, rules);
  const counts = new Float64Array(chart.marks.length);
  for (const group of survey.groups) {
    for (const position of positionsOf(group)) {
      addAlong(counts, position, group.ships * HIT_WEIGHT ** hitsUnder(survey, position), rules.size);
    }
  }
  let best = -1;
  let most = -1;
  counts.forEach((count, cell) => {
    const score = count + random() / 2;
    if (chart.marks[cell] === "unknown" && score > most) [best, most] = [cell, score];
  });
  return best;
}
