import { sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import type { Db } from "../db.ts";
import { rowsOf } from "./rows.ts";

// Drizzle's migrator goes all the way, in a transaction of its own. A restore stops at the backup's schema and goes
// on once the rows are in, all in one transaction, so it keeps Drizzle's record by itself.

/** A schema is known by the time of its last migration, as Drizzle knows it. */
export type Migration = MigrationMeta;

const RECORD = sql`drizzle.__drizzle_migrations`;
const MAKES =
  /\b(?:create (?:or replace |unlogged )?|alter )(table|function|type|view|sequence) (?:if not exists )?(?:"?public"?\.)?(?:"?\w+"? rename to )?"?(\w+)/gi;

export interface SchemaObject {
  readonly kind: string;
  readonly name: string;
}

/** The schema that the database has, or undefined if it was never migrated. */
export async function schemaOf(db: Db): Promise<number | undefined> {
  const records = await rowsOf(db, sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`);
  if (records.length === 0) return undefined;
  const [last] = await rowsOf<{ at: number | null }>(db, sql`select max(created_at)::float8 as at from ${RECORD}`);
  return last?.at ?? undefined;
}

/** The migrations that lead to a schema, or undefined if this release does not know it. */
export function leadingTo(schema: number, migrations: readonly Migration[]): Migration[] | undefined {
  const last = migrations.findIndex(({ folderMillis }) => folderMillis === schema);
  return last < 0 ? undefined : migrations.slice(0, last + 1);
}

/** What these migrations ever made. Anything else in the database is somebody else's. */
export function madeBy(migrations: readonly Migration[]): SchemaObject[] {
  const text = migrations.flatMap((migration) => migration.sql).join("\n");
  return [...text.matchAll(MAKES)].map(([, kind = "", name = ""]) => ({ kind, name }));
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

export async function undoMigrations(tx: Db, migrations: readonly Migration[]): Promise<void> {
  for (const { kind, name } of madeBy(migrations)) {
    await tx.execute(sql`drop ${sql.raw(kind)} if exists ${sql.identifier(name)} cascade`);
  }
  await tx.execute(sql`drop table ${RECORD}`);
}
