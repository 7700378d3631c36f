import { drawLayouts } from "../bots/odds.ts";
import { surveyOf } from "../bots/survey.ts";
import { type Chart, cellsMarked, lengthsAfloat } from "../engine/chart.ts";
import type { Rules } from "../engine/rules.ts";
import { opponentOf, type Pair, pairOf, type Seat } from "../engine/seat.ts";
import { withEnoughDraws } from "./draws.ts";
import { playoutsFrom } from "./playout.ts";

const PLAYOUTS = 250;

/** A battle as a spectator knows it. */
export interface Standing {
  readonly rules: Rules;
  /** Each seat's own sea, as the other has charted it. */
  readonly charts: Pair<Chart>;
  readonly turn: Seat;
}

/** For each number of turns, the chance that it takes just so many to sink what is afloat. */
export type Outlook = readonly number[];

/** The chance that seat 0 wins, if both sides play on as Professional would. */
export function chanceOfWinning({ rules, charts, turn }: Standing): number {
  return race(
    pairOf((seat) => outlookOf(charts[seat], rules)),
    turn,
  );
}

/** The chance that seat 0 wins, from the outlook of each seat's own sea. */
export function race(outlooks: Pair<Outlook>, turn: Seat): number {
  const moverNeeds = outlooks[opponentOf(turn)];
  const otherNeeds = outlooks[turn];
  let moverWins = 0;
  let otherNotDone = 1;
  moverNeeds.forEach((chance, turns) => {
    moverWins += chance * otherNotDone;
    otherNotDone -= otherNeeds[turns] ?? 0;
  });
  const bounded = Math.min(1, Math.max(0, moverWins));
  return turn === 0 ? bounded : 1 - bounded;
}

export function outlookOf(chart: Chart, rules: Rules): Outlook {
  const hitsToGo = lengthsAfloat(rules, chart).reduce((sum, length) => sum + length, -cellsMarked(chart, "hit").length);
  if (hitsToGo === 0) return [1];
  const survey = surveyOf(chart, rules);
  const playout = playoutsFrom(chart, survey);
  return withEnoughDraws(PLAYOUTS, (draws, random) => {
    const layouts = drawLayouts(survey, draws, random);
    if (layouts.length === 0) return undefined;
    // Near the end few layouts are left, and each is played several times, since ties are drawn.
    const repeats = Math.max(1, Math.floor(PLAYOUTS / 2 / layouts.length));
    const total = layouts.reduce((sum, { weight }) => sum + weight * repeats, 0);
    const outlook = new Array<number>(chart.marks.length + 1).fill(0);
    for (const { positions, weight } of layouts) {
      for (let repeat = 0; repeat < repeats; repeat++) {
        const turns = turnsFor(rules, hitsToGo, playout(positions, random));
        outlook[turns] = (outlook[turns] ?? 0) + weight / total;
      }
    }
    return outlook;
  });
}

function turnsFor({ fireAgain }: Rules, hits: number, misses: number): number {
  return fireAgain ? misses + 1 : misses + hits;
}
