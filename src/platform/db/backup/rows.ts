import type { SQL } from "drizzle-orm";
import type { Db } from "../db.ts";

/** Returns a query's rows. One driver returns an array, and the other wraps it in an object. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
