import { chancesFrom, oddsOf } from "../../src/bots/odds.ts";
import { surveyOf } from "../../src/bots/survey.ts";
import type { Chart } from "../../src/engine/board/chart.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { Random } from "../../src/engine/random.ts";

export function chancesOf(chart: Chart, rules: Rules, draws: number, random: Random) {
  const odds = oddsOf(surveyOf(chart, rules), draws, random);
  return odds && chancesFrom(chart, odds);
}
