import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { backUp } from "../../../src/platform/db/backup/backup.ts";
import { applyMigrations, undoMigrations } from "../../../src/platform/db/backup/migrations.ts";
import { rowsOf } from "../../../src/platform/db/backup/rows.ts";
import { readMigrations } from "../../../src/platform/db/backup/snapshots.ts";
import { restoreFrom, transferOf } from "../../cli/support.ts";
import { MIGRATIONS, useDatabase } from "../../support/databases.ts";
import { newFolder } from "../../support/program.ts";

const migrations = readMigrations(MIGRATIONS);

const EVERYTHING = sql`
  select relname as name from pg_class where relnamespace = 'public'::regnamespace
  union select proname from pg_proc where pronamespace = 'public'::regnamespace
  union select typname from pg_type where typnamespace = 'public'::regnamespace and typcategory <> 'A'
  order by name`;

const empty = useDatabase();

test("every schema that there has been is backed up and restored, and what is another's is left alone", async () => {
  const { db } = await empty();
  const names = async (query = EVERYTHING) => (await rowsOf<{ name: string }>(db, query)).map(({ name }) => name);
  await db.execute(sql`create table notes as select 'theirs' as name`);
  await db.execute(sql`create function audit() returns trigger language plpgsql as 'begin return new; end'`);

  for (const [index, { snapshot }] of migrations.entries()) {
    await undoMigrations(db, migrations);
    expect(await names()).toEqual(["audit", "notes"]);
    await applyMigrations(db, migrations.slice(0, index + 1));
    const tables = await names(sql`select tablename as name from pg_tables where schemaname = 'public'`);
    expect(tables.sort()).toEqual([...snapshot.tables, "notes"].sort());

    await db.execute(sql`insert into players (id, name, created_at) values ('one', 'Skipper', now())`);
    const path = join(newFolder(), "flotilla.backup");
    expect(await backUp(db, transferOf(path))).toBe(1);
    await db.execute(sql`delete from players`);
    await restoreFrom(db, path);
    expect(await names(sql`select name from players union all select name from notes`)).toEqual(["Skipper", "theirs"]);
  }
});
