import type { Cell } from "../engine/cell.ts";
import type { Chart } from "../engine/chart.ts";
import type { Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { aim } from "./aim.ts";
import { addAlong } from "./position.ts";
import { hitsUnder, positionsOf, surveyOf } from "./survey.ts";

/** How many times a position counts for each hit that it would explain. */
export const HIT_WEIGHT = 30;

/** Counts where each ship afloat could lie, were it alone, and fires at the cell that most positions cover. */
export function professional(chart: Chart, rules: Rules, random: Random): Cell {
  const survey = surveyOf(chart, rules);
  const counts = new Float64Array(chart.marks.length);
  for (const group of survey.groups) {
    for (const position of positionsOf(group)) {
      const hits = hitsUnder(survey, position);
      addAlong(counts, position, hits > 0 ? group.ships * HIT_WEIGHT ** hits : group.ships, rules.size);
    }
  }
  return aim(chart, survey, counts, random);
}
