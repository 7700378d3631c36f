/** So many uses in so many seconds. They may be taken all at once. */
export interface Rate {
  readonly uses: number;
  readonly seconds: number;
  /**
   * By default uses grow back evenly, which lets a busy key take up to twice as many in its first span. With `at-end`
   * they all come back together, that many seconds after the first was taken.
   */
  readonly refill?: "evenly" | "at-end";
}

/** Counts uses by key. One that is kept in memory answers at once, and one in the database with a promise. */
export interface RateLimiter<Wait extends number | Promise<number>> {
  /** Takes so many uses and gives 0, or if the key has too few left, the milliseconds until it has enough. */
  take(key: string, now: number, count?: number): Wait;
}

/** All that is stored for a key. One whose `fullAt` has passed is as good as new, and can be dropped. */
export interface Bucket {
  /** When the key will have all its uses back. */
  fullAt: number;
  /** The uses taken since it was last full. Only a rate that refills at the end counts them. */
  used: number;
}

/** The one rule behind every rate limit. It changes the bucket in place, and answers as `RateLimiter.take` does. */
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
