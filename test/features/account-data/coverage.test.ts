import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { getTableName, sql } from "drizzle-orm";
import { pgTable, text } from "drizzle-orm/pg-core";
import { expect, onTestFinished, test } from "vitest";
import { players } from "../../../src/features/accounts/tables.ts";
import { backUp } from "../../../src/platform/db/backup/backup.ts";
import { rowsOf } from "../../../src/platform/db/backup/rows.ts";
import { transferOf } from "../../cli/support.ts";
import { useDatabase } from "../../support/databases.ts";
import { newFolder } from "../../support/program.ts";
import { type Site, startSite } from "../../support/site.ts";

const empty = useDatabase();

/** Each column that refers to a player, by a foreign key or only by its name, and whether the key clears it. */
const REFERENCES = sql`
  select relname as "table", coalesce(confdeltype in ('c', 'n'), false) as cleared
  from pg_attribute join pg_class on pg_class.oid = attrelid
  left join pg_constraint on conrelid = attrelid and attnum = any(conkey) and confrelid = 'players'::regclass
  where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and (attname like '%player_id' or conname is not null)
  order by relname`;

async function gapsInAccountData(site: Site) {
  const parts = [...site.services().accountData.parts.values()];
  const references = await rowsOf<{ table: string; cleared: boolean }>(site.db, REFERENCES);
  return references.flatMap(({ table, cleared }) => {
    const part = parts.find(({ tables }) => tables.map(getTableName).includes(table));
    if (!part) return [`${table} is not registered`];
    return cleared || part.erase ? [] : [`${table} is not erased`];
  });
}

async function leftOutOfBackup({ db }: Site) {
  const path = join(newFolder(), "flotilla.backup");
  await backUp(db, transferOf(path));
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  const written = lines.map((line) => JSON.parse(line).table);
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  return tables.map(({ name }) => name).filter((name) => !written.includes(name));
}

async function plant({ db }: Site, name: string, columns: string) {
  await db.execute(sql.raw(`create table ${name} (${columns})`));
  onTestFinished(async () => void (await db.execute(sql.raw(`drop table ${name}`))));
}

async function newAccount(site: Site) {
  return { ...(await site.services().guests.create()), email: null, zone: null };
}

test("every table that refers to a player is registered and erased, and every table is backed up", async () => {
  const site = await startSite(await empty());
  expect([await gapsInAccountData(site), await leftOutOfBackup(site)]).toEqual([[], []]);
});

test("a table that was forgotten is found", async () => {
  const site = await startSite(await empty());
  await plant(site, "badges", "owner text references players on delete cascade");
  await plant(site, "notes", "player_id text");
  expect(await gapsInAccountData(site)).toEqual(["badges is not registered", "notes is not registered"]);
  expect((await leftOutOfBackup(site)).sort()).toEqual(["badges", "notes"]);

  const tables = [pgTable("badges", {}), pgTable("notes", {})];
  site.services().accountData.register("planted", { tables, export: async () => ({}) });
  expect(await gapsInAccountData(site)).toEqual(["notes is not erased"]);
});

test("the download has its released fields first, in their order", async () => {
  const site = await startSite(await empty());
  const released =
    "format name email timeZone createdAt coins cosmetics ledger rating tableTalk matches hunts challenges".split(" ");
  const download = await site.services().accountData.download(await newAccount(site));
  expect(Object.keys(download).slice(0, released.length)).toEqual(released);
});

test("a part that is registered is exported, counted, erased, and swept before the guests are", async () => {
  const site = await startSite(await empty());
  const { accountData } = site.services();
  const notes = pgTable("notes", { playerId: text("player_id") });
  await plant(site, "notes", "player_id text references players");
  accountData.register("notes", {
    tables: [notes],
    export: async (db) => ({ notes: await db.select().from(notes) }),
    tally: async (db) => ({ notes: await db.$count(notes) }),
    erase: (tx) => tx.delete(notes),
    sweeps: {
      async *notes(db) {
        yield (await db.delete(notes).returning()).length;
      },
    },
  });
  const account = await newAccount(site);
  await site.db.insert(notes).values({ playerId: account.id });
  expect(await accountData.download(account)).toMatchObject({ notes: [{ playerId: account.id }] });
  expect(await accountData.tally(account)).toMatchObject({ coins: 0, notes: 1 });
  await accountData.erase(account);
  expect([await site.db.$count(notes), await site.db.$count(players)]).toEqual([0, 0]);

  await site.db.insert(notes).values({ playerId: (await newAccount(site)).id });
  await site.idle(31 * 24 * 3600);
  await site.clock.advance(0.25);
  expect(JSON.parse(site.logged.at(-1)).swept).toEqual({ notes: 1, guests: 1 });
});

test("a part cannot replace another, or a field of the download", async () => {
  const site = await startSite(await empty());
  const { accountData } = site.services();
  const part = { tables: [], export: async () => ({ coins: 1 }) };
  expect(() => accountData.register("wallet", part)).toThrow(/registered twice/);
  accountData.register("planted", part);
  await expect(accountData.download(await newAccount(site))).rejects.toThrow(/already has the field coins/);
});
