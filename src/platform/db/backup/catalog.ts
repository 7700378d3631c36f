import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { rowsOf } from "./rows.ts";
import { type Migration, snapshotAfter } from "./snapshots.ts";

export interface Column {
  readonly name: string;
  readonly type: string;
  /** The sequence that numbers it, if one does. */
  readonly sequence: string | null;
}

export interface Table {
  readonly name: string;
  /** Generated columns are left out. */
  readonly columns: readonly Column[];
}

/** Flotilla's tables as the database has them now. */
export async function tablesOf(db: Db, applied: readonly Migration[]): Promise<Table[]> {
  const ours = new Set(snapshotAfter(applied).tables);
  const tables = await rowsOf<Table>(
    db,
    sql`
      select relname as name, json_agg(json_build_object(
        'name', attname,
        'type', format_type(atttypid, atttypmod),
        'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
      ) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );
  return tables.filter(({ name }) => ours.has(name));
}

/**
 * Fills tables with their foreign keys and triggers lifted, so that rows may come in any order, even those of a
 * table that refers to itself. Putting the keys back checks every row. None of this needs a superuser.
 */
export async function withoutConstraints(tx: Db, tables: readonly Table[], fill: () => Promise<void>): Promise<void> {
  const names = tables.map(({ name }) => name);
  const keys = await rowsOf<{ owner: string; name: string; definition: string }>(
    tx,
    sql`
      select relname as owner, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and relnamespace = 'public'::regnamespace and relname in ${names}`,
  );
  const alter = (table: string, change: SQL): Promise<unknown> =>
    tx.execute(sql`alter table ${sql.identifier(table)} ${change}`);

  for (const { owner, name } of keys) await alter(owner, sql`drop constraint ${sql.identifier(name)}`);
  for (const name of names) await alter(name, sql`disable trigger user`);
  await fill();
  for (const name of names) await alter(name, sql`enable trigger user`);
  for (const { owner, name, definition } of keys) {
    await alter(owner, sql`add constraint ${sql.identifier(name)} ${sql.raw(definition)}`);
  }
}
