import type { SQL } from "drizzle-orm";
import type { Db } from "../db.ts";

/** The rows of a query, which one driver gives bare and the other inside a result. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
