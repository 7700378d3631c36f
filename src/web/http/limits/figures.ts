import type { Rate } from "../../../platform/rate-limit/token-bucket.ts";

// docs/operations.md states these. A client is an address, which a whole school may share.

export const MOST_BODY_BYTES = 8192;
export const MOST_FIELD_LENGTH = 1024;

const aMinute = (uses: number): Rate => ({ uses, seconds: 60 });
const anHour = (uses: number): Rate => ({ uses, seconds: 3600 });

export const RATES = {
  requests: { player: aMinute(1200), client: aMinute(12_000) },
  actions: { player: aMinute(600), client: aMinute(6000) },
  reviews: { player: aMinute(240), client: aMinute(2400) },
  drawings: { player: aMinute(3000), client: aMinute(12_000) },
  downloads: { player: anHour(20), client: anHour(200) },
  rooms: { player: anHour(120), client: anHour(2400) },
  guests: { client: anHour(600) },
} as const;

export const MOST_STREAMS = { player: 24, client: 1000 } as const;

/** What one uncached render takes from the `drawings` limit, which is about its cost in milliseconds. */
export const DRAWING_COSTS = { picture: 10, review: 50 } as const;
