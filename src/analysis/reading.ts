import { finishingWorth } from "../bots/master.ts";
import { chancesFrom, type Odds, oddsOf } from "../bots/odds.ts";
import { peoplesPrior } from "../bots/placement-prior.ts";
import { searchWorth } from "../bots/search.ts";
import { hasLeads, surveyOf } from "../bots/survey.ts";
import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { withEnoughDraws } from "./draws.ts";

const DRAWS = 2000;

/** What a chart tells of each cell. */
export interface Reading {
  /** The chance of a hit, all layouts that fit the chart being equally likely. */
  readonly chances: readonly number[];
  /** Master's score, which also counts what a shot does for the rest of the search. */
  readonly plan: Float64Array;
  readonly odds: Odds;
}

/** Each cell's chance of a hit in whole per cent. Only a cell on which no layout was seen gets 0. */
export type Heat = readonly number[];

export function readChart(chart: Chart, rules: Rules): Reading {
  const survey = surveyOf(chart, rules);
  const odds = withEnoughDraws(DRAWS, (draws, random) => oddsOf(survey, draws, random));
  const searching = searchWorth(survey, peoplesPrior(chart, rules));
  return {
    odds,
    chances: chancesFrom(chart, odds),
    plan: hasLeads(survey) ? finishingWorth(survey, odds, searching) : searching,
  };
}

export function heatOf({ chances }: Reading): Heat {
  return chances.map((chance) => (chance > 0 ? Math.max(1, Math.round(chance * 100)) : 0));
}
