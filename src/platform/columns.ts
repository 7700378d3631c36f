import { type SQL, sql } from "drizzle-orm";
import { customType, type PgColumn } from "drizzle-orm/pg-core";

/** A `timestamptz` that the code reads and writes as milliseconds since 1970, like the clock. */
export const instant = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp with time zone",
  toDriver: (milliseconds) => new Date(milliseconds).toISOString(),
  fromDriver: (text) => new Date(text).getTime(),
});

/** Like `inArray` for ids, but with one parameter, so that every length of list is the same statement. */
export function isAmong(column: PgColumn, ids: readonly string[]): SQL {
  return sql`${column} = any(string_to_array(${ids.join()}, ','))`;
}
