import { fitsLayout } from "../bots/best-cell.ts";
import { positionsThrough } from "../bots/layouts.ts";
import { surveyOf } from "../bots/survey.ts";
import { type Cell, cellName, pointOf } from "../engine/board/cell.ts";
import { type Chart, cellsMarked, lengthsAfloat } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";

const MOST_TRIES = 20_000;

export type Emptiness =
  | { readonly reason: "diagonal"; readonly hit: string }
  | { readonly reason: "no-room"; readonly shortest: number }
  | { readonly reason: "would-touch" | "no-layout" | "sonar" };

/** The plainest proof that an open cell holds no ship, if there is one. */
export function whyEmpty(chart: Chart, rules: Rules, cell: Cell): Emptiness | undefined {
  const withoutSonar = whyEmptyByMarks({ marks: chart.marks, sunk: chart.sunk }, rules, cell);
  if (withoutSonar || !chart.readings) return withoutSonar;
  return fitsLayout(surveyOf(chart, rules), cell, MOST_TRIES) === false ? { reason: "sonar" } : undefined;
}

function whyEmptyByMarks(chart: Chart, rules: Rules, cell: Cell): Emptiness | undefined {
  const { size, noTouch } = rules;
  const survey = surveyOf(chart, rules);
  const point = pointOf(cell, size);
  if (positionsThrough(survey, point).length > 0) {
    return fitsLayout(survey, cell, MOST_TRIES) === false ? { reason: "no-layout" } : undefined;
  }
  const corner = cellsMarked(chart, "hit").find((hit) => {
    const { column, row } = pointOf(hit, size);
    return Math.abs(column - point.column) === 1 && Math.abs(row - point.row) === 1;
  });
  if (noTouch && corner !== undefined) return { reason: "diagonal", hit: cellName(corner, size) };
  if (positionsThrough(surveyOf(chart, { ...rules, noTouch: false }), point).length > 0)
    return { reason: "would-touch" };
  return { reason: "no-room", shortest: Math.min(...lengthsAfloat(rules, chart)) };
}
