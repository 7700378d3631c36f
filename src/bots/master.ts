import type { Cell } from "../engine/board/cell.ts";
import { type Chart, cellsMarked, isOpen } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { pick, type Random } from "../engine/random.ts";
import { bestCell, bestOf } from "./best-cell.ts";
import { type Odds, oddsOf } from "./odds.ts";
import { peoplesPrior } from "./placement-prior.ts";
import { professional } from "./professional.ts";
import { searchWorth } from "./search.ts";
import { hasHits, hasLeads, type Survey, surveyOf } from "./survey.ts";

/** How many layouts are sampled to choose a shot at a ship that has been hit. */
const DRAWS = 100;
/** What a miss on the best searching cell is worth, where a hit is worth 1. */
const USEFUL_MISS = 0.47;
/** A chance above this counts as certain, which allows for rounding errors. */
const SURE = 1 - 1e-9;

/**
 * Searches by `searchWorth`, and finishes a ship by the odds of whole layouts, favouring shots that help the search if
 * they miss. `prior` says where the other side is expected to put its ships, and `oddsPrior` stands in for it
 * when whole layouts are sampled.
 */
export function master(
  chart: Chart,
  rules: Rules,
  random: Random,
  prior = peoplesPrior(chart, rules),
  oddsPrior = prior,
): Cell {
  const survey = surveyOf(chart, rules);
  if (!hasLeads(survey)) return bestCell(chart, survey, searchWorth(survey, prior), random);

  const odds = oddsOf(survey, DRAWS, random, oddsPrior);
  if (!odds) return professional(chart, rules, random);
  const sure = odds.hitShip.findIndex((chance, cell) => chance > SURE && isOpen(chart, cell));
  if (sure >= 0) return sure;

  // A cell with any odds lies in a layout that was drawn. A second search for one could run out of tries and lose it.
  return pick(bestOf(cellsMarked(chart, "unknown"), finishingWorth(survey, odds, searchWorth(survey, prior))), random);
}

/**
 * What a shot at each cell does towards sinking a ship already hit, or with no hit towards finding one that a sonar has
 * counted, given what it would do for the search.
 */
export function finishingWorth(survey: Survey, odds: Odds, searching: Float64Array): Float64Array {
  return (hasHits(survey) ? odds.hitShip : odds.unhitShip).map((chance, cell) =>
    chance > 0 ? chance + (1 - chance) * USEFUL_MISS * (searching[cell] ?? 0) : 0,
  );
}
