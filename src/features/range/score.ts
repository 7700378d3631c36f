import { HUNTS_IN_A_RUN, UNSUNK_SCORE } from "./run.ts";

/** A bot is scored over its latest runs, and has a place once it has the least number of them. */
export const COUNTED_RUNS = 25;
export const LEAST_RUNS = 5;

export interface Sums {
  readonly runs: number;
  readonly total: number;
  readonly squares: number;
}

export interface Score {
  readonly runs: number;
  readonly mean: number;
  readonly standardError: number;
  /** The mean plus two standard errors, so that a few lucky runs do not beat many good ones. */
  readonly score: number;
}

export function scoreOf({ runs, total, squares }: Sums): Score {
  const hunts = runs * HUNTS_IN_A_RUN;
  const mean = total / hunts;
  const standardError = Math.sqrt(Math.max(0, squares - total * mean) / (hunts - 1) / hunts);
  return { runs, mean, standardError, score: mean + 2 * standardError };
}

/** How many hunts took each number of shots, from none to the most. */
export function spreadOf(scores: readonly number[]): number[] {
  const spread = new Array<number>(UNSUNK_SCORE + 1).fill(0);
  for (const score of scores) spread[score] = (spread[score] ?? 0) + 1;
  return spread;
}

export function sumsOf(spread: readonly number[]): Sums {
  const sum = (power: number): number => spread.reduce((total, hunts, shots) => total + hunts * shots ** power, 0);
  return { runs: sum(0) / HUNTS_IN_A_RUN, total: sum(1), squares: sum(2) };
}
