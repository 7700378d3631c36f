import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { afterAll, beforeAll, describe, inject } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { type Database, embedded, openPostgres } from "../../src/platform/db/database.ts";

export const MIGRATIONS = join(ROOT, "migrations");
export const hasPostgres = inject("postgresUrl") !== undefined;

/** Makes an empty database. */
export const newPostgresUrl = () => copyOf("template1");

/** Makes a database that has been migrated, for a test that is not about migrating. */
export const migratedPostgresUrl = () => copyOf(inject("postgresTemplate"));

async function copyOf(template: string) {
  const url = inject("postgresUrl") as string;
  const name = `test_${randomBytes(6).toString("hex")}`;
  const admin = postgres(url, { max: 1 });
  await admin.unsafe(`create database ${name} template ${template}`);
  await admin.end();
  return url.replace(/postgres$/, name);
}

/** Deleting is ten times as fast as truncating. A replica's role turns off the foreign keys and the triggers. */
const EMPTY_EVERY_TABLE = sql`do $$ declare name text; begin
  set local session_replication_role = replica;
  for name in select tablename from pg_tables where schemaname = 'public' loop
    execute format('delete from %I', name);
  end loop;
end $$`;

/** This changes if a test adds, drops or alters anything, or changes a setting. */
const SHAPE = sql`select (select md5(string_agg(oid || ':' || relnatts || ':' || relchecks, ',' order by oid)) from pg_class),
  (select count(*) from pg_trigger) as triggers, (select count(*) from pg_proc) as functions,
  (select md5(string_agg(setting, ',' order by name)) from pg_settings) as settings`;

/** Opening PGlite takes seconds, so a suite that leaves one as it found it hands it on to the worker's next suite. */
const spares: PGlite[] = [];

async function borrowPglite(): Promise<Database> {
  const loaded = async () =>
    PGlite.create({ loadDataDir: new Blob([await readFile(join(inject("scratch"), "migrated.tar"))]) });
  const client = spares.pop() ?? (await loaded());
  const database = await embedded(client, MIGRATIONS);
  const shapeNow = async () => JSON.stringify((await database.db.execute(SHAPE)).rows);
  const shape = await shapeNow();
  return {
    ...database,
    async close() {
      if ((await shapeNow()) !== shape) return client.close();
      await database.db.execute(EMPTY_EVERY_TABLE);
      await client.exec("vacuum");
      spares.push(client);
    },
  };
}

export type EmptyDatabase = () => Promise<Database>;

/** Opens one database for the enclosing suite. Returns a function that empties it for a test. */
export function useDatabase(driver: "PGlite" | "Postgres" = "PGlite"): EmptyDatabase {
  let database: Database;
  beforeAll(async () => {
    database = driver === "PGlite" ? await borrowPglite() : await openPostgres(await migratedPostgresUrl(), MIGRATIONS);
  });
  afterAll(() => database?.close());
  return async () => {
    await database.db.execute(EMPTY_EVERY_TABLE);
    return database;
  };
}

/** The two drivers differ in small ways, so whatever touches storage is tested on both. */
export function onBothDatabases(suite: (empty: EmptyDatabase) => void) {
  describe("on PGlite", () => suite(useDatabase("PGlite")));
  describe.skipIf(!hasPostgres)("on Postgres", () => suite(useDatabase("Postgres")));
}
