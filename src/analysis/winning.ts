import { drawLayouts } from "../bots/odds.ts";
import { surveyOf } from "../bots/survey.ts";
import { type Chart, cellsMarked, lengthsAfloat } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { opponentOf, type Pair, pairOf, type Seat } from "../engine/match/seat.ts";
import { variantOf } from "../engine/variants/variants.ts";
import { withEnoughDraws } from "./draws.ts";
import { playoutsFrom } from "./playout.ts";

const PLAYOUTS = 250;
/** A playout costs more with each ship, so a larger fleet gets fewer. */
const SHIPS_PLAYED_OUT = 5 * PLAYOUTS;
/** The turns that weapons save for each charge in hand and each miss to come, beyond the few that are never spent. */
const SAVED_BY_CHARGE = 0.41;
const UNSPENT_CHARGES = 2;

/** A battle as a spectator knows it. */
export interface BattleState {
  readonly rules: Rules;
  /** Each seat's own sea, as the other has charted it. */
  readonly charts: Pair<Chart>;
  readonly turn: Seat;
  /** The seat that fired first. It matters in a duel, where the other seat has the last shot. */
  readonly first?: Seat;
  /** Each seat's charges, in a game with weapons. */
  readonly charges?: Pair<number>;
}

/**
 * For each number of turns, the chance that sinking the remaining ships takes exactly that many. In salvo and
 * skirmish the index counts plain shots.
 */
export type Outlook = readonly number[];

/** The chance that seat 0 wins, if both sides play on as Professional would. */
export function chanceOfWinning(battle: BattleState): number {
  return race(
    pairOf((seat) => outlookOf(battle.charts[seat], battle.rules)),
    battle,
  );
}

/** The chance that seat 0 wins, from the outlook of each seat's own sea. A draw counts half. */
export function race(outlooks: Pair<Outlook>, battle: BattleState): number {
  const { turn } = battle;
  const share = moversShare(battle);
  let moverWins = 0;
  outlooks[opponentOf(turn)].forEach((moverChance, moverNeeds) => {
    outlooks[turn].forEach((otherChance, otherNeeds) => {
      if (moverChance * otherChance > 0) moverWins += moverChance * otherChance * share(moverNeeds, otherNeeds);
    });
  });
  const bounded = Math.min(1, Math.max(0, moverWins));
  return turn === 0 ? bounded : 1 - bounded;
}

/** How much of the win goes to the side that moves now, given what each side still needs. */
function moversShare({ rules, charts, turn, first, charges }: BattleState): (mover: number, other: number) => number {
  const { oddsModel, weaponCosts } = variantOf(rules);
  if (weaponCosts) {
    const hits = pairOf((seat) => hitsToGoOn(charts[opponentOf(seat)], rules));
    const turns = (seat: Seat, shots: number): number => turnsWithWeapons(shots, hits[seat], charges?.[seat] ?? 0);
    // The mover wins a tie, and a fraction of a turn is shared out.
    return (mover, other) => Math.min(1, Math.max(0, 1 + turns(opponentOf(turn), other) - turns(turn, mover)));
  }
  if (oddsModel === "salvos") {
    const ships = [turn, opponentOf(turn)].map((seat) => lengthsAfloat(rules, charts[seat]).length);
    return (mover, other) => Number(winsBySalvos([mover, other], ships));
  }
  if (oddsModel === "shots") return (mover, other) => Number(mover <= other);
  const behind = turn === first ? 0 : 1;
  return (mover, other) => (1 + Math.sign(other - (mover - behind))) / 2;
}

/** A rough model, in which weapons take the place of some of the misses. */
function turnsWithWeapons(shots: number, hits: number, charges: number): number {
  const misses = shots - hits;
  return shots - Math.min(misses, SAVED_BY_CHARGE * Math.max(0, misses + charges - UNSPENT_CHARGES));
}

/** A rough model, in which a side's ships sink evenly over the shots that it takes to sink them all. */
function winsBySalvos(needs: Pair<number>, ships: readonly number[]): boolean {
  let [mover, other] = needs;
  while (other > 0) {
    mover -= Math.ceil(((ships[0] ?? 1) * other) / needs[1]);
    if (mover <= 0) return true;
    other -= Math.ceil(((ships[1] ?? 1) * mover) / needs[0]);
  }
  return false;
}

export function outlookOf(chart: Chart, rules: Rules): Outlook {
  const hitsToGo = hitsToGoOn(chart, rules);
  if (hitsToGo === 0) return [1];
  const survey = surveyOf(chart, rules);
  const playout = playoutsFrom(chart, survey);
  const playouts = Math.min(PLAYOUTS, SHIPS_PLAYED_OUT / rules.lengths.length);
  return withEnoughDraws(playouts, (draws, random) => {
    const layouts = drawLayouts(survey, draws, random);
    if (layouts.length === 0) return undefined;
    // Near the end few layouts are left, so each is played several times, because ties are broken at random.
    const repeats = Math.max(1, Math.floor(playouts / 2 / layouts.length));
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

function hitsToGoOn(chart: Chart, rules: Rules): number {
  return lengthsAfloat(rules, chart).reduce((sum, length) => sum + length, -cellsMarked(chart, "hit").length);
}

function turnsFor({ fireAgain }: Rules, hits: number, misses: number): number {
  return fireAgain ? misses + 1 : misses + hits;
}
