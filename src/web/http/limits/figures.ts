import type { Rate } from "../../../platform/rate-limit/token-bucket.ts";

// docs/operations.md states these. A client is an address, which a whole school may share.

export const MOST_BODY_BYTES = 8192;
export const MOST_FIELD_LENGTH = 1024;

/** The operator's own texts are longer than anything that a player types. */
export const MOST_ADMIN_BODY_BYTES = 128 * 1024;
export const MOST_ADMIN_FIELD_LENGTH = 20_000;

const aMinute = (uses: number): Rate => ({ uses, seconds: 60 });
const anHour = (uses: number): Rate => ({ uses, seconds: 3600 });

export const RATES = {
  requests: { player: aMinute(1200), client: aMinute(12_000) },
  actions: { player: aMinute(600), client: aMinute(6000) },
  reviews: { player: aMinute(240), client: aMinute(2400) },
  drawings: { player: aMinute(3000), client: aMinute(12_000) },
  downloads: { player: anHour(20), client: anHour(200) },
  rooms: { player: anHour(120), client: anHour(2400) },
  reports: { player: anHour(20), client: anHour(200) },
  guests: { client: anHour(600) },
} as const;

/** Bots have limits of their own, so that they never use up those of the people at the same address. */
export const API_RATES = {
  requests: { bot: aMinute(1200), client: aMinute(18_000) },
  openings: { bot: anHour(240), client: anHour(4800) },
} as const;

/** The most requests of one bot that may be waiting for its turn. */
export const MOST_WAITS = 8;

export const MOST_STREAMS = { player: 24, client: 1000 } as const;

/** What one uncached render takes from the `drawings` limit, which is about its cost in milliseconds. */
export const DRAWING_COSTS = { picture: 10, review: 50 } as const;
