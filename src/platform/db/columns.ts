import { type SQL, sql } from "drizzle-orm";
import { customType, type PgColumn } from "drizzle-orm/pg-core";

/** A `timestamptz` that the code reads and writes as milliseconds since 1970, like the clock. */
export const instant = customType<{ data: number; driverData: string | null }>({
  dataType: () => "timestamp with time zone",
  // Drizzle skips this function for a null value, but calls it for a placeholder that is filled with null.
  toDriver: (milliseconds: number | null) => (milliseconds === null ? null : new Date(milliseconds).toISOString()),
  fromDriver: (text) => new Date(text ?? Number.NaN).getTime(),
});

/** A placeholder of a prepared statement, whose value is converted as the column's would be. */
export function slot(name: string, column: PgColumn): SQL {
  return sql`${sql.param(sql.placeholder(name), column)}`;
}

/** A placeholder for each of the columns, named as its field is. */
export function slotsFor<Name extends string>(columns: Readonly<Record<Name, PgColumn>>): Record<Name, SQL> {
  const entries = Object.entries<PgColumn>(columns).map(([name, column]) => [
    name,
    sql`${slot(name, column)}::${sql.raw(column.getSQLType())}`,
  ]);
  return Object.fromEntries(entries);
}

/** Like `inArray` for ids, but with one parameter, so that every length of list is the same statement. */
export function isAmong(column: PgColumn, ids: readonly string[]): SQL {
  return sql`${column} = any(string_to_array(${ids.join()}, ','))`;
}
