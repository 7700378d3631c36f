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

export async function newPostgresUrl() {
  const url = inject("postgresUrl") as string;
  const name = `test_${randomBytes(6).toString("hex")}`;
  const admin = postgres(url, { max: 1 });
  await admin.unsafe(`create database ${name}`);
  await admin.end();
  return url.replace(/postgres$/, name);
}

async function openPglite() {
  const dump = await readFile(join(inject("scratch"), "migrated.tar"));
  return embedded(await PGlite.create({ loadDataDir: new Blob([dump]) }), MIGRATIONS);
}

const EMPTY_EVERY_TABLE = sql`do $$ begin
  execute (select 'truncate ' || string_agg(quote_ident(tablename), ', ') from pg_tables where schemaname = 'public');
end $$`;

export type EmptyDatabase = () => Promise<Database>;

/** Opens one database for the enclosing suite. Returns a function that empties it for a test. */
export function useDatabase(driver: "PGlite" | "Postgres" = "PGlite"): EmptyDatabase {
  let database: Database;
  beforeAll(async () => {
    database = driver === "PGlite" ? await openPglite() : await openPostgres(await newPostgresUrl(), MIGRATIONS);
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
