import type { Cell } from "../engine/board/cell.ts";
import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import type { Turn } from "../engine/match/turn.ts";
import type { Random } from "../engine/random.ts";
import { bestCell } from "./best-cell.ts";
import type { Bot, SalvoBot } from "./bot.ts";
import { type Odds, oddsOf } from "./odds.ts";
import { peoplesPrior } from "./placement-prior.ts";
import { positionCounts } from "./professional.ts";
import { searchWorth } from "./search.ts";
import { surveyOf } from "./survey.ts";

// A salvo is built up a cell at a time, each chosen for what it adds to those already taken.

const DRAWS = 300;
/** What a hit on a ship not yet found is worth, where a hit on one already found is worth 1. */
const NEW_HIT = 0.7;
/** The extra worth of the best searching cell, on the same scale. */
const SEARCHING = 0.5;

/** Builds a salvo by asking a single-shot bot repeatedly, as if the cells already chosen had missed. */
export function oneByOne(bot: Bot): SalvoBot {
  return (turn, random) => filled(turn, (taken) => bot(missedAt(turn.chart, taken), turn.rules, random));
}

/** A position that the salvo already covers counts for little, so the shots spread over different ones. */
export function professionalSalvo(turn: Turn, random: Random): Cell[] {
  const survey = surveyOf(turn.chart, turn.rules);
  return filled(turn, (taken) => bestCell(missedAt(turn.chart, taken), survey, positionCounts(survey, taken), random));
}

export function masterSalvo(turn: Turn, random: Random): Cell[] {
  const { chart, rules } = turn;
  const survey = surveyOf(chart, rules);
  const odds = oddsOf(survey, DRAWS, random, peoplesPrior(chart, rules));
  if (!odds) return professionalSalvo(turn, random);
  return filled(turn, (taken) =>
    bestCell(missedAt(chart, taken), survey, salvoWorth(chart, rules, odds, taken), random),
  );
}

/**
 * What each cell adds to a salvo. Every hit on a ship already found brings its sinking nearer, but a ship can be found
 * only once, so the search is planned as if the cells already taken had missed.
 */
export function salvoWorth(
  chart: Chart,
  rules: Rules,
  odds: Odds,
  taken: readonly Cell[],
  prior = peoplesPrior(chart, rules),
): Float64Array {
  const searching = searchWorth(surveyOf(missedAt(chart, taken), rules), prior);
  const stake = SEARCHING * Math.max(...odds.unhitShip);
  return odds.hitShip.map((finishing, cell) => {
    const finding = odds.unhitShip[cell] ?? 0;
    return finishing + NEW_HIT * finding + (finding > 0 ? (1 - finishing) * stake * (searching[cell] ?? 0) : 0);
  });
}

export function missedAt(chart: Chart, cells: readonly Cell[]): Chart {
  return { ...chart, marks: chart.marks.map((mark, cell) => (cells.includes(cell) ? "miss" : mark)) };
}

export function filled({ targets, count }: Turn, next: (taken: readonly Cell[]) => Cell): Cell[] {
  const cells = [...targets];
  while (cells.length < count) cells.push(next(cells));
  return cells;
}
