import { sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import type { Db } from "../db.ts";
import { rowsOf } from "./rows.ts";
import { type Migration, snapshotAfter } from "./snapshots.ts";

// Drizzle's migrator applies every migration, in its own transaction. A restore must stop at the backup's schema,
// insert the rows and then go on, all in one transaction, so this file writes Drizzle's migrations table itself.

const RECORD = sql`drizzle.__drizzle_migrations`;

/** The schema that the database has, or undefined if it was never migrated. */
export async function schemaOf(db: Db): Promise<number | undefined> {
  const records = await rowsOf(db, sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`);
  if (records.length === 0) return undefined;
  const [last] = await rowsOf<{ at: number | null }>(db, sql`select max(created_at)::float8 as at from ${RECORD}`);
  return last?.at ?? undefined;
}

/** The migrations up to and including a schema, or undefined if this release does not know it. */
export function leadingTo<Known extends MigrationMeta>(
  schema: number,
  migrations: readonly Known[],
): Known[] | undefined {
  const last = migrations.findIndex(({ folderMillis }) => folderMillis === schema);
  return last < 0 ? undefined : migrations.slice(0, last + 1);
}

export async function applyMigrations(tx: Db, migrations: readonly Migration[]): Promise<void> {
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(
    sql`create table if not exists ${RECORD} (id serial primary key, hash text not null, created_at bigint)`,
  );
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.execute(sql`insert into ${RECORD} (hash, created_at) values (${hash}, ${folderMillis})`);
  }
}

export async function undoMigrations(tx: Db, applied: readonly Migration[]): Promise<void> {
  const { tables, views, sequences, enums } = snapshotAfter(applied);
  const functions = await triggerFunctionsOf(tx, applied);
  const made = { view: views, table: tables, sequence: sequences, type: enums, function: functions };
  for (const [kind, names] of Object.entries(made)) {
    for (const name of names) await tx.execute(sql`drop ${sql.raw(kind)} if exists ${sql.identifier(name)} cascade`);
  }
  await tx.execute(sql`drop table ${RECORD}`);
}

/** Snapshots list no functions, so these come from the catalog. A function that no migration names is not ours. */
async function triggerFunctionsOf(tx: Db, applied: readonly Migration[]): Promise<string[]> {
  const functions = await rowsOf<{ name: string }>(
    tx,
    sql`select proname as name from pg_proc where pronamespace = 'public'::regnamespace and prorettype = 'trigger'::regtype`,
  );
  const statements = applied.flatMap((migration) => migration.sql);
  return functions
    .map(({ name }) => name)
    .filter((name) => statements.some((statement) => statement.includes(`FUNCTION "${name}"`)));
}
