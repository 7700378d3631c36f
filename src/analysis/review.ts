import { type Chart, keepsTurn, type Outcome } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { newSea } from "../engine/board/sea.ts";
import type { Fleet } from "../engine/board/ship.ts";
import { chargesOf, usableWeapons } from "../engine/match/charges.ts";
import type { Author, Move } from "../engine/match/public-state.ts";
import { opponentOf, type Pair, pairOf, type Seat, withSeat } from "../engine/match/seat.ts";
import type { MatchView } from "../engine/match/view.ts";
import { type Judgement, judge } from "./grade.ts";
import { afterMove, fleetOf } from "./hindsight.ts";
import { judgeWeapon, withBetterWeapon } from "./weapon-grade.ts";
import { outlookOf, race } from "./winning.ts";

/** Raise this number when the figures change, so that stored reviews are computed again. */
export const REVIEW_FORMAT = 2;

export interface JudgedShot extends Judgement {
  readonly seat: Seat;
  /** The index of its move. */
  readonly move: number;
  readonly author: Author;
  readonly outcome: Outcome;
}

export interface Marksmanship {
  /** The mean merit of the shots that the side chose itself, if there were any. */
  readonly aim: number | null;
  /** The number of hits minus the number that was expected. */
  readonly luck: number;
}

export interface Review {
  readonly shots: readonly JudgedShot[];
  readonly sides: Pair<Marksmanship>;
  /** Seat 0's chance of winning before the first shot, and after each. It is empty for a hunt. */
  readonly winning: readonly number[];
}

/** One side's moves at one fleet. */
export interface Hunted {
  readonly rules: Rules;
  readonly fleet: Fleet;
  readonly moves: readonly Move[];
}

/** Reviews a match that is over. */
export function reviewOf(view: MatchView): Review {
  const { rules, moves } = view;
  let seas = pairOf((seat) => newSea(rules, fleetOf(view, seat)));
  let outlooks = pairOf((seat) => outlookOf(seas[seat].chart, rules));
  const shots: JudgedShot[] = [];
  const first = view.first ?? 0;
  const chanceAt = (turn: Seat, made: number): number => {
    const charges = pairOf((seat) => chargesOf({ rules, moves: moves.slice(0, made) }, seat));
    return race(outlooks, { rules, charts: pairOf((seat) => seas[seat].chart), turn, first, charges });
  };
  const winning = [chanceAt(first, 0)];
  moves.forEach((move, index) => {
    const target = opponentOf(move.seat);
    shots.push(...judgeMove(seas[target].chart, rules, move, moves.slice(0, index)));
    seas = withSeat(seas, target, afterMove(rules, seas[target], move));
    if (move.weapon === "sonar") return;
    outlooks = withSeat(outlooks, target, outlookOf(seas[target].chart, rules));
    const chance = chanceAt(moves[index + 1]?.seat ?? (keepsTurn(rules, move.shots) ? move.seat : target), index + 1);
    // A torpedo is still on its way until its last shot, so that is where the chance moves.
    const onTheWay = move.weapon === "torpedo" ? (winning.at(-1) ?? chance) : chance;
    winning.push(...move.shots.map((_, at) => (at < move.shots.length - 1 ? onTheWay : chance)));
  });
  return { shots, winning, sides: pairOf((seat) => marksmanshipOf(shots.filter((shot) => shot.seat === seat))) };
}

/** Reviews a hunt that is over. */
export function reviewOfHunt(view: MatchView): Review {
  const shots = judgeHunt({ rules: view.rules, fleet: fleetOf(view, 1), moves: view.moves });
  return { shots, winning: [], sides: [marksmanshipOf(shots), marksmanshipOf([])] };
}

/**
 * The number of the shot that moved the chances most towards the side that ended ahead. The last shot only confirms
 * the result, so it is left out. In a hunt it is the shot that gave up most.
 */
export function turningPoint({ shots, winning }: Review): number {
  const direction = (winning.at(-1) ?? 0) >= 0.5 ? 1 : -1;
  const weights =
    winning.length === 0
      ? shots.map(({ merit, bestChance }) => (1 - merit) * bestChance)
      : shots.slice(0, -1).map((_, at) => direction * ((winning[at + 1] ?? 0) - (winning[at] ?? 0)));
  return Math.max(0, weights.indexOf(Math.max(...weights))) + 1;
}

export function judgeHunt({ rules, fleet, moves }: Hunted): JudgedShot[] {
  let sea = newSea(rules, fleet);
  return moves.flatMap((move, index) => {
    const { chart } = sea;
    sea = afterMove(rules, sea, move);
    return judgeMove(chart, rules, move, moves.slice(0, index));
  });
}

export function marksmanshipOf(shots: readonly JudgedShot[]): Marksmanship {
  const chosen = shots.filter(({ author, follows }) => author !== "clock" && !follows);
  return {
    aim: chosen.length > 0 ? chosen.reduce((sum, { merit }) => sum + merit, 0) / chosen.length : null,
    luck: shots.reduce((sum, { outcome, chance }) => sum + Number(outcome !== "miss") - chance, 0),
  };
}

function judgeMove(chart: Chart, rules: Rules, move: Move, earlier: readonly Move[]): JudgedShot[] {
  const { seat, author, shots, weapon, targets = [] } = move;
  if (weapon === "sonar") return [];
  const cells = shots.map(({ cell }) => cell);
  const match = { rules, moves: earlier };
  const arms = { charges: chargesOf(match, seat), weapons: usableWeapons(match, seat) };
  const turn = { chart, rules, count: cells.length, targets: [], ...arms };
  const judgements = weapon
    ? judgeWeapon(turn, { weapon, cells: targets }, cells)
    : judge(chart, rules, cells).map((judgement) => withBetterWeapon(judgement, turn));
  return judgements.map((judgement, at) => ({
    ...judgement,
    seat,
    move: earlier.length,
    author,
    outcome: shots[at]?.outcome ?? "miss",
  }));
}
