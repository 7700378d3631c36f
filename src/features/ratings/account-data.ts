import { and, eq, gt } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { START } from "./glicko.ts";
import { ratingChanges, ratings } from "./tables.ts";

export function registerRatingsData(accountData: DataRegistry): void {
  accountData.register("ratings", {
    tables: [ratings, ratingChanges],
    export: async (db, { id }) => ({ rating: await ratingOf(db, id) }),
  });
}

/** A player's rating and each change to it. */
async function ratingOf(db: Db, playerId: string): Promise<object> {
  const [own] = await db.select().from(ratings).where(eq(ratings.playerId, playerId));
  const { rating, deviation, volatility } = own ?? START;
  return { rating, deviation, volatility, opponents: own?.opponents ?? 0, changes: changesOf(db, playerId) };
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
