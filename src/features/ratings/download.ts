import { eq } from "drizzle-orm";
import type { Db } from "../../platform/database.ts";
import { timeText } from "../../platform/time.ts";
import { START } from "./glicko.ts";
import { ratingChanges, ratings } from "./tables.ts";

/** A player's rating and each change to it, for the download of their data. */
export async function ratingData(db: Db, playerId: string): Promise<object> {
  const [own] = await db.select().from(ratings).where(eq(ratings.playerId, playerId));
  const { rating, deviation, volatility } = own ?? START;
  const { matchId: match, before, after, at, number } = ratingChanges;
  const changes = await db
    .select({ match, before, after, deviation: ratingChanges.deviation, at })
    .from(ratingChanges)
    .where(eq(ratingChanges.playerId, playerId))
    .orderBy(number);
  return {
    rating,
    deviation,
    volatility,
    opponents: own?.opponents ?? 0,
    changes: changes.map((change) => ({ ...change, at: timeText(change.at) })),
  };
}
