/** Allows `uses` uses in `seconds` seconds. They may be taken all at once. */
export interface Rate {
  readonly uses: number;
  readonly seconds: number;
  /**
   * By default the bucket refills evenly, which lets a busy key take up to twice as many uses in its first period. With
   * `at-end` it refills all at once, `seconds` after the first use.
   */
  readonly refill?: "evenly" | "at-end";
}

/** Counts uses by key. A limiter in memory returns a number, and one in the database returns a promise. */
export interface RateLimiter<Wait extends number | Promise<number>> {
  /** Takes `count` uses and returns 0. If the key has too few left, returns the milliseconds until it has enough. */
  take(key: string, now: number, count?: number): Wait;
}

/** The stored state of a key. A bucket whose `fullAt` has passed equals a new one, and can be dropped. */
export interface Bucket {
  /** When the key will have all its uses back. */
  fullAt: number;
  /** The uses taken since it was last full. Only a rate that refills at the end counts them. */
  used: number;
}

/** Implements every rate limit. It changes the bucket in place, and returns what `RateLimiter.take` does. */
export function takeFrom(bucket: Bucket, { uses, seconds, refill }: Rate, now: number, count: number): number {
  const spanMs = seconds * 1000;
  if (bucket.fullAt <= now) bucket.used = 0;
  // The upper bound matters only when the clock has been set back.
  bucket.fullAt = Math.min(Math.max(bucket.fullAt, now), now + spanMs);

  if (refill === "at-end") {
    if (bucket.used === 0) bucket.fullAt = now + spanMs;
    if (bucket.used + count > uses) return bucket.fullAt - now;
    bucket.used += count;
    return 0;
  }
  const fullAt = bucket.fullAt + (count * spanMs) / uses;
  const waitMs = Math.max(0, Math.round(fullAt - spanMs - now));
  if (waitMs === 0) bucket.fullAt = fullAt;
  return waitMs;
}

/** Undoes the taking of one use. */
export function giveBackTo(bucket: Bucket, { uses, seconds, refill }: Rate): void {
  if (refill === "at-end") bucket.used = Math.max(0, bucket.used - 1);
  else bucket.fullAt -= (seconds * 1000) / uses;
}
