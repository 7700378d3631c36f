import { and, eq, lte, notExists, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "../../platform/db/database.ts";
import { rateLimits } from "../../platform/rate-limit/tables.ts";
import { DAY_MS } from "../../platform/time.ts";
import { mailedCodes, sessions } from "../accounts/index.ts";
import { matches, seats } from "../matches/index.ts";

/** Deletes a batch at a time, and gives the number of rows in each. */
export type Sweep = (db: Db, now: number) => AsyncIterable<number>;

export const BATCH = 500;
/** For this long an old invitation still says that its room has expired. */
const CLOSED_ROOM_MS = 7 * DAY_MS;

export async function* deleteWhere(db: Db, key: PgColumn, condition: SQL | undefined): AsyncIterable<number> {
  const batch = db.select({ key }).from(key.table).where(condition).limit(BATCH).for("update", { skipLocked: true });
  for (let rows = BATCH; rows === BATCH; ) {
    rows = (await db.delete(key.table).where(sql`${key} = any(array${batch})`).returning({ key })).length;
    yield rows;
  }
}

export const sweepCodes: Sweep = (db, now) => deleteWhere(db, mailedCodes.id, lte(mailedCodes.expiresAt, now));

export const sweepSessions: Sweep = (db, now) => deleteWhere(db, sessions.id, lte(sessions.expiresAt, now));

export const sweepRateLimits: Sweep = (db, now) =>
  deleteWhere(db, rateLimits.key, lte(rateLimits.expire, new Date(now)));

/** Rooms and tables that closed with nobody having joined. */
export const sweepRooms: Sweep = (db, now) => {
  const joined = db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matches.id), eq(seats.seat, 1)));
  const closed = and(sql`reason in ('expired', 'cancelled')`, lte(matches.endedAt, now - CLOSED_ROOM_MS));
  return deleteWhere(db, matches.id, and(closed, notExists(joined)));
};
