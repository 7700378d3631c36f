import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { START } from "./glicko.ts";
import { ratingChanges, ratings, refunds } from "./tables.ts";

/** Takes the player off the ladder, and gives each opponent back the points that they lost to them. */
export async function bar(tx: Db, playerId: string, at: number): Promise<void> {
  await tx
    .insert(ratings)
    .values({ playerId, ...START, matches: 0, opponents: 0, barred: true })
    .onConflictDoUpdate({ target: ratings.playerId, set: { barred: true } });
  const { before, after } = ratingChanges;
  const losses = await tx
    .select({ playerId: ratingChanges.playerId, points: sql<number>`sum(${before} - ${after})` })
    .from(ratingChanges)
    .where(and(eq(ratingChanges.opponentId, playerId), gt(before, after)))
    .groupBy(ratingChanges.playerId)
    .orderBy(ratingChanges.playerId);
  for (const loss of losses) {
    await tx.insert(refunds).values({ ...loss, opponentId: playerId, at });
    await addPoints(tx, loss.playerId, loss.points);
  }
}

/** Undoes `bar`, with its refunds. */
export async function unbar(tx: Db, playerId: string): Promise<void> {
  await tx.update(ratings).set({ barred: false }).where(eq(ratings.playerId, playerId));
  for (const refund of await tx.delete(refunds).where(eq(refunds.opponentId, playerId)).returning())
    await addPoints(tx, refund.playerId, -refund.points);
}

async function addPoints(tx: Db, playerId: string, points: number): Promise<void> {
  await tx
    .update(ratings)
    .set({ rating: sql`${ratings.rating} + ${points}` })
    .where(eq(ratings.playerId, playerId));
}
