import { type Bucket, giveBackTo, type Rate, type RateLimiter, takeFrom } from "./token-bucket.ts";

export interface LocalLimiter extends RateLimiter<number> {
  giveBack(key: string): void;
}

const MOST_KEYS = 20_000;

/** Counts in this process only. It uses no promise or timer, since every request passes several limiters. */
export function localLimiter(rate: Rate, mostKeys = MOST_KEYS): LocalLimiter {
  // A key that stays in the older map for a whole span is full again, so that map can be dropped as a whole.
  let recent = new Map<string, Bucket>();
  let older = new Map<string, Bucket>();
  let turnedAt = 0;

  return {
    take(key, now, count = 1) {
      if (now - turnedAt > rate.seconds * 1000 || recent.size >= mostKeys)
        [older, recent, turnedAt] = [recent, new Map(), now];
      const bucket = recent.get(key) ?? older.get(key) ?? { fullAt: now, used: 0 };
      recent.set(key, bucket);
      return takeFrom(bucket, rate, now, count);
    },
    giveBack(key) {
      const bucket = recent.get(key) ?? older.get(key);
      if (bucket) giveBackTo(bucket, rate);
    },
  };
}
