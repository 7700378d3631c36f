import { eq, lte } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { hashOf } from "../tokens.ts";
import { rateLimits } from "./tables.ts";
import { type Rate, type RateLimiter, takeFrom } from "./token-bucket.ts";

/** Makes a limiter that every process on the database shares. Its name is part of the stored keys. */
export type SharedLimiters = (name: string, rate: Rate) => RateLimiter<Promise<number>>;

export function sharedLimiters(db: Db, enforced: boolean): SharedLimiters {
  if (!enforced) return () => ({ take: async () => 0 });
  return (name, rate) => ({
    async take(plainKey, now, count = 1) {
      // A key may be an address, so it is stored as a hash, and deleted once its bucket is full again.
      const key = `${name}:${hashOf(plainKey)}`;
      await db.delete(rateLimits).where(lte(rateLimits.expire, new Date(now)));
      return db.transaction(async (tx) => {
        // The upsert locks the row, new or old, so that uses which come together are counted one after another.
        const [row] = await tx
          .insert(rateLimits)
          .values({ key, points: 0 })
          .onConflictDoUpdate({ target: rateLimits.key, set: { key } })
          .returning();
        const bucket = { fullAt: row?.expire?.getTime() ?? now, used: row?.points ?? 0 };
        const waitMs = takeFrom(bucket, rate, now, count);
        await tx
          .update(rateLimits)
          .set({ points: bucket.used, expire: new Date(bucket.fullAt) })
          .where(eq(rateLimits.key, key));
        return waitMs;
      });
    },
  });
}
