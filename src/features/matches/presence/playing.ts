import { and, countDistinct, eq, gt, isNotNull, ne } from "drizzle-orm";
import type { Db } from "../../../platform/db/database.ts";
import { isRunning, matches, seats } from "../store/tables.ts";
import type { Watchers } from "./watchers.ts";

/** A match with no clocks stores no presence, so its players' streams are counted with the watchers, under this key. */
export const UNTIMED_PLAYERS = "untimed players";

/** Counts the people who are present at a table or in a running match, leaving out one player if given. */
export async function countPlaying(db: Db, watchers: Watchers, now: number, exceptId = ""): Promise<number> {
  const [row] = await db
    .select({ players: countDistinct(seats.playerId) })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    // Only a seat whose presence matters is ever due, so that test lets the query use a small index.
    .where(and(isNotNull(seats.dueAt), gt(seats.expectedAt, now), isRunning, ne(seats.playerId, exceptId)));
  return (row?.players ?? 0) + watchers.countOf(UNTIMED_PLAYERS);
}
