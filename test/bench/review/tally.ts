import { judgeHunt, marksmanshipOf } from "../../../src/analysis/review.ts";
import { chanceOfWinning } from "../../../src/analysis/winning.ts";
import type { Level } from "../../../src/bots/bot.ts";
import { classicRules } from "../../../src/engine/board/rules.ts";
import { cellsOf } from "../../../src/engine/board/ship.ts";
import type { Match } from "../../../src/engine/match/match.ts";
import { opponentOf, type Pair, pairOf, SEATS } from "../../../src/engine/match/seat.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { botMatch } from "../../analysis/play.ts";
import { chartBefore } from "./chart-before.ts";

/** Neighbouring moves have nearly the same chance of winning, so it is sampled only this many moves apart. */
const MOVES_APART = 9;

/** Of every six games, five are between the two levels whose play the chance of winning assumes. */
const SOUND: Pair<Level>[] = [
  ["professional", "master"],
  ["master", "master"],
  ["professional", "professional"],
  ["master", "professional"],
  ["professional", "master"],
];

/** How many values there were, their sum, and the sum of their squares. */
export type Sums = [count: number, sum: number, squares: number];

/** For each of ten bins of chance: how many forecasts fell in it, their sum, and how many came true. */
export type Tenths = [count: number, given: number, happened: number][];

export interface Tally {
  games: number;
  /** The chances of the cells that were fired at. */
  shots: Tenths;
  /** The chances of every open cell of every heat map. */
  cells: Tenths;
  winning: Tenths;
  /** The chances of winning between two bots of a weaker level. These have no target. */
  weakWinning: Record<"beginner" | "amateur", Tenths>;
  levels: Partial<Record<Level, { aim: Sums; luck: Sums; grades: Record<string, number> }>>;
}

export function emptyTally(): Tally {
  const tenths = (): Tenths => Array.from({ length: 10 }, () => [0, 0, 0]);
  return {
    games: 0,
    shots: tenths(),
    cells: tenths(),
    winning: tenths(),
    weakWinning: { beginner: tenths(), amateur: tenths() },
    levels: {},
  };
}

/** Plays the next game, whose seed is its number, and adds it to the tally. */
export function addGame(tally: Tally): void {
  const seed = tally.games++;
  const round = Math.floor(seed / 6);
  const weak = Math.floor(round / 4) % 2 === 0 ? "beginner" : "amateur";
  const sound = SOUND[seed % 6];
  const levels = sound ?? ([weak, weak] as const);
  const match = botMatch(levels, classicRules({ noTouch: round % 2 === 0, fireAgain: round % 4 >= 2 }), seed);
  addShots(tally, match, levels);
  addWinning(sound ? tally.winning : tally.weakWinning[weak], match, seed % MOVES_APART);
}

function addShots(tally: Tally, match: Match, levels: Pair<Level>): void {
  const { rules, seas, moves } = match;
  for (const seat of SEATS) {
    const { fleet } = seas[opponentOf(seat)];
    const afloat = new Set(fleet.flatMap((ship) => cellsOf(ship, rules.size)));
    const own = moves.filter((move) => move.seat === seat);
    const shots = judgeHunt({ rules, fleet, moves: own });
    tally.levels[levels[seat]] ??= { aim: [0, 0, 0], luck: [0, 0, 0], grades: {} };
    const level = tally.levels[levels[seat]];
    for (const { chance, outcome, grade, heat, move } of shots) {
      count(tally.shots, chance, outcome !== "miss");
      level.grades[grade] = (level.grades[grade] ?? 0) + 1;
      const { marks } = chartBefore(viewFor(match, "spectator"), seat, moves.indexOf(own[move]));
      heat.forEach((percent, cell) => {
        if (marks[cell] === "unknown") count(tally.cells, percent / 100, afloat.has(cell));
      });
    }
    const { aim, luck } = marksmanshipOf(shots);
    if (aim !== null) add(level.aim, aim);
    add(level.luck, luck);
  }
}

function addWinning(tenths: Tenths, match: Match, first: number): void {
  const view = viewFor(match, "spectator");
  for (let move = first; move < match.moves.length; move += MOVES_APART) {
    const charts = pairOf((seat) => chartBefore(view, opponentOf(seat), move));
    const chance = chanceOfWinning({ rules: match.rules, charts, turn: match.moves[move].seat });
    count(tenths, chance, match.result?.winner === 0);
  }
}

function count(tenths: Tenths, chance: number, happened: boolean): void {
  const tenth = tenths[Math.min(9, Math.floor(chance * 10 + 1e-9))];
  tenth[0]++;
  tenth[1] += chance;
  tenth[2] += Number(happened);
}

export function add(sums: Sums, value: number): void {
  sums[0]++;
  sums[1] += value;
  sums[2] += value * value;
}
