import { DAY_MS } from "../../platform/time.ts";

/** The terms of the ladder. docs/ratings.md states them, and the leaderboard shows them. */
export const TERMS = {
  /** Each player must have fired this many shots themself for the winner to gain. */
  leastShots: 10,
  /** A rating is settled below this deviation, with this many different opponents and a match within this many days. */
  deviation: 110,
  opponents: 10,
  days: 30,
} as const;

export type LadderTerms = typeof TERMS;

export const PAIR_REST_MS = DAY_MS;
export const SETTLED_FOR_MS = TERMS.days * DAY_MS;
