import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** Small enough that reading one page never holds up a shot. */
export const PAGE_ROWS = 200;

/** Goes through a query's rows a page at a time. `read` is given the last row of the page before. */
export async function* inPages<Row>(read: (after: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row> {
  let page: Row[] = [];
  do {
    page = await read(page.at(-1));
    yield* page;
  } while (page.length === PAGE_ROWS);
}

/** The rows that sort after these values of these columns. */
export function comesAfter(...keys: readonly (readonly [PgColumn, unknown])[]): SQL {
  return sql`${keys.map(([column]) => column)} > ${keys.map(([column, value]) => sql.param(value, column))}`;
}
