import { lte } from "drizzle-orm";
import { RateLimiterDrizzle, RateLimiterRes } from "rate-limiter-flexible";
import type { Db } from "../db/database.ts";
import { hashOf } from "../tokens.ts";
import { rateLimits } from "./tables.ts";

/** Counts one use against the key. Gives the minutes to wait if that was one too many, and otherwise undefined. */
export type Limit = (key: string) => Promise<number | undefined>;

/** Makes a limit of so many uses an hour, shared by every process on the database. */
export type HourlyLimits = (name: string, uses: number) => Limit;

export function createLimits(db: Db, enforced: boolean): HourlyLimits {
  return (name, uses) => {
    if (!enforced) return async () => undefined;
    const limiter = new RateLimiterDrizzle({
      storeClient: db,
      schema: rateLimits,
      keyPrefix: name,
      points: uses,
      duration: 60 * 60,
      clearExpiredByTimeout: false,
    });
    // Keys are addresses, so they are hashed, and the next use of any limit removes those whose hour is over.
    return async (key) => {
      await db.delete(rateLimits).where(lte(rateLimits.expire, new Date()));
      try {
        await limiter.consume(hashOf(key));
        return undefined;
      } catch (refusal) {
        if (refusal instanceof RateLimiterRes) return Math.max(1, Math.ceil(refusal.msBeforeNext / 60_000));
        throw refusal;
      }
    };
  };
}
