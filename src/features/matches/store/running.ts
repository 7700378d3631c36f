import { and, desc, eq, exists, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../../platform/db/database.ts";
import { isRunning, matches, results, seats } from "./tables.ts";

/** The player's unfinished matches, newest first. */
export function runningOf(
  db: Db,
  playerId: string,
  most = Number.MAX_SAFE_INTEGER,
  opponentId?: string,
): Promise<{ id: string }[]> {
  // Matches with a result are left out first. Otherwise Postgres reads every match of the player, or every running one.
  const withoutResult = db
    .select({ id: seats.matchId })
    .from(seats)
    .where(eq(seats.playerId, playerId))
    .except(db.select({ id: results.matchId }).from(results).where(eq(results.playerId, playerId)));
  const other = alias(seats, "other");
  const against = (id: string): SQL =>
    exists(
      db
        .select()
        .from(other)
        .where(and(eq(other.matchId, matches.id), eq(other.playerId, id))),
    );
  return db
    .select({ id: matches.id })
    .from(matches)
    .where(
      and(
        sql`${matches.id} = any(array${withoutResult})`,
        isRunning,
        opponentId === undefined ? undefined : against(opponentId),
      ),
    )
    .orderBy(desc(matches.createdAt))
    .limit(most);
}
