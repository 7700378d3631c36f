import { and, eq, gt, lte, notExists, type SQL, sql } from "drizzle-orm";
import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import { BATCH_ROWS } from "../../platform/db/sweeping.ts";
import { DAY_MS } from "../../platform/time.ts";
import { SESSION_SECONDS } from "./sessions.ts";
import { players, sessions } from "./tables.ts";

export const UNSEEN_MS = 30 * DAY_MS;

/**
 * Removes guests who have been away for a month and would lose nothing. What they could lose is read from the
 * database's catalog, so a table or column that a later feature adds protects its players automatically.
 */
export async function* sweepEmptyGuests(db: Db, now: number, given: ReadonlySet<string>): AsyncIterable<number> {
  const isEmpty = and(isUnseen(db, now), ...(await inNoTable(db)), ...(await nothingSet(db)));
  for (let after = ""; ; ) {
    const page = await db
      .select({ id: players.id })
      .from(players)
      .where(gt(players.id, after))
      .orderBy(players.id)
      .limit(BATCH_ROWS);
    const last = page.at(-1);
    if (!last) return;
    yield await deleteEmpty(db, and(gt(players.id, after), lte(players.id, last.id), isEmpty), given);
    after = last.id;
  }
}

// The lock stops new rows from referring to these guests, and the second check sees rows added just before it.
function deleteEmpty(db: Db, isEmpty: SQL | undefined, given: ReadonlySet<string>): Promise<number> {
  return db.transaction(async (tx) => {
    const found = await tx
      .select({ id: players.id, name: players.name })
      .from(players)
      .where(isEmpty)
      .for("update", { skipLocked: true });
    const ids = found.filter(({ name }) => given.has(name)).map(({ id }) => id);
    if (ids.length === 0) return 0;
    const gone = await tx
      .delete(players)
      .where(and(isAmong(players.id, ids), isEmpty))
      .returning({ id: players.id });
    return gone.length;
  });
}

/** Matches players who have been away for a month. A session is renewed daily, so its expiry shows its last use. */
export function isUnseen(db: Db, now: number): SQL | undefined {
  const since = now - UNSEEN_MS;
  const used = db
    .select()
    .from(sessions)
    .where(and(eq(sessions.playerId, players.id), gt(sessions.expiresAt, since + SESSION_SECONDS * 1000)));
  return and(lte(players.createdAt, since), notExists(used));
}

/** Returns a "no such row" condition for each column that refers to a player, by a foreign key or by its name. */
async function inNoTable(db: Db): Promise<SQL[]> {
  const columns = await db
    .select({ table: sql<string>`relname`, column: sql<string>`attname` })
    .from(sql`pg_attribute join pg_class on pg_class.oid = attrelid`)
    .where(sql`relnamespace = current_schema()::regnamespace and relkind in ('r', 'p') and relname <> 'sessions'
      and (attname like '%player_id' or exists (
        select from pg_constraint where conrelid = attrelid and attnum = any(conkey) and confrelid = 'players'::regclass
      ))`);
  return columns.map(
    ({ table, column }) =>
      sql`not exists (select from ${sql.identifier(table)} as owned where owned.${sql.identifier(column)} = ${players.id})`,
  );
}

/** Returns a "still the default" condition for each column of `players` that a new guest leaves unset. */
async function nothingSet(db: Db): Promise<SQL[]> {
  const columns = await db
    .select({ column: sql<string>`column_name`, unset: sql<string>`coalesce(column_default, 'null')` })
    .from(sql`information_schema.columns`)
    .where(sql`table_schema = current_schema() and table_name = 'players'
      and column_name not in ('id', 'name', 'ticket', 'created_at')`);
  return columns.map(
    ({ column, unset }) => sql`${players}.${sql.identifier(column)} is not distinct from (${sql.raw(unset)})`,
  );
}
