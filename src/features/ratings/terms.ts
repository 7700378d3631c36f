import { DAY_MS } from "../../platform/time.ts";

/** The terms of the ladder. docs/ratings.md states them, and the leaderboard shows them. */
export const TERMS = {
  /** What each side must have fired itself for the winner to gain. */
  leastShots: 10,
  /** A settled rating has a deviation under this, so many different opponents, and a match within so many days. */
  deviation: 110,
  opponents: 10,
  days: 30,
} as const;

export type Terms = typeof TERMS;

export const PAIR_REST_MS = DAY_MS;
export const SETTLED_FOR_MS = TERMS.days * DAY_MS;
