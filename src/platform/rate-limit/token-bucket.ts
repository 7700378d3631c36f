/** So many uses, which may come all at once, and which grow back evenly over so many seconds. */
export interface Rate {
  readonly uses: number;
  readonly seconds: number;
}

/** Counts uses by key, in this process only. */
export interface TokenBucket {
  /** Takes so many uses and gives 0, or if the key has too few left, the milliseconds until it has enough. */
  take(key: string, now: number, count?: number): number;
  giveBack(key: string): void;
}

const MOST_KEYS = 20_000;

// This runs on every request. rate-limiter-flexible's store in memory costs a promise a use and a timer a key,
// has no bound, and reads the system's clock.
export function createTokenBucket({ uses, seconds }: Rate, mostKeys = MOST_KEYS): TokenBucket {
  const spanMs = seconds * 1000;
  const useMs = spanMs / uses;
  // When each key will have all its uses back. A key left in the older map for a whole span has, and can go.
  let recent = new Map<string, number>();
  let older = new Map<string, number>();
  let turnedAt = 0;

  return {
    take(key, now, count = 1) {
      if (now - turnedAt > spanMs || recent.size >= mostKeys) [older, recent, turnedAt] = [recent, new Map(), now];
      // The upper bound matters only when the clock has been set back.
      const fullAt = Math.min(Math.max(recent.get(key) ?? older.get(key) ?? now, now), now + spanMs);
      const waitMs = Math.max(0, Math.round(fullAt + count * useMs - spanMs - now));
      recent.set(key, waitMs > 0 ? fullAt : fullAt + count * useMs);
      return waitMs;
    },
    giveBack(key) {
      const fullAt = recent.get(key) ?? older.get(key);
      if (fullAt !== undefined) recent.set(key, fullAt - useMs);
    },
  };
}
