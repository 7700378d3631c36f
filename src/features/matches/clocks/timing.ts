import type { Clocks, LastSeen } from "../model/online-match.ts";

/** How long a room or a rematch waits for its players before it expires. */
export const UNUSED_MS = 60 * 60_000;
export const AUTO_PLAY_MS = 1000;
/** Long enough for the player's own shot to land before the answer comes. */
export const BOT_PAUSE_MS = 600;
export const BOT_OFFER_MS = 10_000;
/** How long a request vouches for a player at a waiting table. */
export const TABLE_PATIENCE_MS = 15_000;
/** A table whose player has not been seen for this long is cleared away. */
export const DESERTED_TABLE_MS = 120_000;
/** A new seat is looked at after this long, unless its page has made a request by then. */
export const FIRST_LOOK_MS = 750;
/** A page may be this late, as in a reload, before the opponent is told. */
const AWAY_GRACE_MS = 5000;
/** However short the absence clock is, the opponent is told after this share of it. */
const AWAY_SHARE = 0.75;
/** Presence is written in batches, so the stored time may be behind. */
const BATCH_LAG_MS = 1000;

/** The last moment at which the seat is not yet away. */
export function presentUntil({ seenAt, expectedAt }: Omit<LastSeen, "arrived">, clocks: Clocks): number {
  return Math.min(expectedAt + AWAY_GRACE_MS, seenAt + clocks.absenceSeconds * 1000 * AWAY_SHARE);
}

export function isAway(lastSeen: LastSeen, clocks: Clocks, now: number): boolean {
  return now > presentUntil(lastSeen, clocks);
}

/** The last moment at which the seat can still come back. Absence counts only from when the clocks started. */
export function awaitedUntil({ seenAt }: LastSeen, clocks: Clocks, startedAt: number): number {
  return Math.max(seenAt, startedAt) + clocks.absenceSeconds * 1000 + BATCH_LAG_MS;
}

/** The longest that a page may keep silent and never be taken for away. */
export function longestSilenceMs({ absenceSeconds }: Clocks): number {
  return absenceSeconds * 1000 * 0.55;
}
