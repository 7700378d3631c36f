import { and, eq, gt } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { START } from "./glicko.ts";
import { ratingChanges, ratings, refunds } from "./tables.ts";

export function registerRatingsData(accountData: DataRegistry): void {
  accountData.register("ratings", {
    tables: [ratings, ratingChanges, refunds],
    export: async (db, { id }) => ({ rating: await ratingOf(db, id) }),
  });
}

/** A player's rating and each change to it. */
async function ratingOf(db: Db, playerId: string): Promise<object> {
  const [own] = await db.select().from(ratings).where(eq(ratings.playerId, playerId));
  const { rating, deviation, volatility } = own ?? START;
  const refunded = await db.select().from(refunds).where(eq(refunds.playerId, playerId)).orderBy(refunds.at);
  return {
    rating,
    deviation,
    volatility,
    opponents: own?.opponents ?? 0,
    changes: changesOf(db, playerId),
    refunds: refunded.length > 0 ? refunded.map(({ points, at }) => ({ points, at: timeText(at) })) : undefined,
  };
}

async function* changesOf(db: Db, playerId: string): AsyncIterable<object> {
  const rows = inPages<typeof ratingChanges.$inferSelect>((last) =>
    db
      .select()
      .from(ratingChanges)
      .where(and(eq(ratingChanges.playerId, playerId), last && gt(ratingChanges.number, last.number)))
      .orderBy(ratingChanges.number)
      .limit(PAGE_ROWS),
  );
  for await (const { matchId, before, after, deviation, at } of rows) {
    yield { match: matchId, before, after, deviation, at: timeText(at) };
  }
}
