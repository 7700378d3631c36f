import { DAY_MS } from "../../../platform/time.ts";
import type { Clocks, LastSeen } from "../model/online-match.ts";
import { isDaily, type Terms } from "../model/terms.ts";

/** How long a match waits for its players before it expires, or in a tournament before they forfeit. */
export function waitForPlayersMs(terms: Terms): number {
  if (terms.refereed) return 45_000;
  return isDaily(terms) ? 7 * DAY_MS : 60 * 60_000;
}

export const AUTO_PLAY_MS = 1000;
/** A bot waits this long, so that the player sees their own shot land first. */
export const BOT_PAUSE_MS = 600;
export const BOT_OFFER_MS = 10_000;
/** How long a player who stayed available has to say yes to a person. */
export const ANSWER_MS = 15_000;
/** After a request, a player counts as present for at least this long. */
export const TABLE_PATIENCE_MS = 15_000;
/** A table whose player has not been seen for this long is cleared away. */
export const DESERTED_TABLE_MS = 120_000;
/** The sweep first checks a new seat after this long, unless its page has made a request by then. */
export const FIRST_CHECK_MS = 750;
/** A page may be this late, as in a reload, before the opponent is told. */
const AWAY_GRACE_MS = 5000;
/** However short the absence clock is, the opponent is told after this share of it. */
const AWAY_SHARE = 0.75;
/** Presence is written in batches, so the stored time may be behind. */
const BATCH_LAG_MS = 1000;

/** Returns the last moment at which the seat still counts as present. */
export function presentUntil({ seenAt, expectedAt }: Omit<LastSeen, "arrived">, clocks: Clocks): number {
  return Math.min(expectedAt + AWAY_GRACE_MS, seenAt + clocks.absenceSeconds * 1000 * AWAY_SHARE);
}

export function isAway(lastSeen: LastSeen, clocks: Clocks, now: number): boolean {
  return now > presentUntil(lastSeen, clocks);
}

/** Returns the last moment at which the player can still come back. Absence counts only once the clocks start. */
export function awaitedUntil({ seenAt }: LastSeen, clocks: Clocks, startedAt: number): number {
  return Math.max(seenAt, startedAt) + clocks.absenceSeconds * 1000 + BATCH_LAG_MS;
}

/** Returns the longest that a page can go without a request and never count as away. */
export function longestSilenceMs({ absenceSeconds }: Clocks): number {
  return absenceSeconds * 1000 * 0.55;
}
