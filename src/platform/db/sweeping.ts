import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "./db.ts";

/** Deletes rows that are no longer needed, a batch at a time, and yields the size of each batch. */
export type Sweep = (db: Db, now: number) => AsyncIterable<number>;

export const BATCH_ROWS = 500;

/** Skips locked rows, so that processes which sweep at the same time do not wait for each other. */
export async function* deleteWhere(db: Db, key: PgColumn, condition: SQL | undefined): AsyncIterable<number> {
  const batch = db
    .select({ key })
    .from(key.table)
    .where(condition)
    .limit(BATCH_ROWS)
    .for("update", { skipLocked: true });
  for (let rows = BATCH_ROWS; rows === BATCH_ROWS; ) {
    rows = (await db.delete(key.table).where(sql`${key} = any(array${batch})`).returning({ key })).length;
    yield rows;
  }
}
