import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/platform/config/settings.ts";
import { LOCKS, openDatabase, openPostgres, openToBackUp, openToRestore } from "../../src/platform/db/database.ts";
import { EMBEDDED_MAJOR } from "../../src/platform/db/embedded-directory.ts";
import { flotilla } from "../cli/support.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { startTransactionPooler } from "../support/pooler.ts";
import { newDataDir } from "../support/program.ts";

const NEWER = sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('newer', 9e12)`;
const open = (env: Record<string, string>) => openDatabase(readSettings(env), MIGRATIONS);

async function expectNewerRefused(env: Record<string, string>) {
  const database = await open(env);
  await database.db.execute(NEWER);
  await database.close();
  expect(await flotilla(env, "migrate")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^The database was migrated by a newer release .* Upgrade this one[^\n]*\n$/),
  });
}

describe("a data directory", () => {
  test("that a newer release has migrated is refused", () => expectNewerRefused({ DATA_DIR: newDataDir() }));

  test("of another major of Postgres is refused, with the way to move it", async () => {
    const DATA_DIR = newDataDir();
    writeFileSync(join(DATA_DIR, "db/PG_VERSION"), "16\n");
    const reason = /^The database in DATA_DIR .* Postgres 16, .* Back it up with the release that made it/;
    await expect(open({ DATA_DIR })).rejects.toThrow(reason);
    await expect(openToBackUp(readSettings({ DATA_DIR }))).rejects.toThrow(reason);
  });

  test("that is the database's own folder is refused, and gets no empty database inside it", async () => {
    await expect(open({ DATA_DIR: join(newDataDir(), "db") })).rejects.toThrow(/Set DATA_DIR to the folder above/);
  });

  // Another major version could not open existing data directories, so upgrading it needs a way to convert them.
  test("is made by Postgres 19", () => {
    expect([readFileSync(join(newDataDir(), "db/PG_VERSION"), "utf8").trim(), EMBEDDED_MAJOR]).toEqual(["19", "19"]);
  });
});

describe.skipIf(!hasPostgres)("Postgres", () => {
  function connected(url: string) {
    const client = postgres(url, { max: 1 });
    onTestFinished(() => client.end());
    return client;
  }

  test("that a newer release has migrated is refused", async () =>
    expectNewerRefused({ DATABASE_URL: await newPostgresUrl() }));

  test("behind a pooler in transaction mode is refused before any lock is taken", async () => {
    const direct = await newPostgresUrl();
    const DATABASE_URL = await startTransactionPooler(direct);
    const reason = /^DATABASE_URL leads to a pooler in transaction mode.* session mode/;
    await expect(open({ DATABASE_URL })).rejects.toThrow(reason);
    await expect(openToRestore(readSettings({ DATABASE_URL }))).rejects.toThrow(reason);
    const [{ free }] = await connected(direct)`select pg_try_advisory_lock(${LOCKS.migrations}) as free`;
    expect(free).toBe(true);
  });

  test("in an encoding that cannot hold every name is refused", async () => {
    const url = await newPostgresUrl();
    const name = `${new URL(url).pathname.slice(1)}_latin`;
    await connected(url).unsafe(`create database ${name} encoding 'LATIN1' template template0`);
    await expect(open({ DATABASE_URL: `${url}_latin` })).rejects.toThrow(/encoding LATIN1.*UTF8/);
  });

  test.each([
    ["the migrations' lock", `select pg_advisory_lock(${LOCKS.migrations})`],
    ["a table's lock", "begin; lock table drizzle.__drizzle_migrations"],
  ])("says who holds %s, and gives up", async (_, statement) => {
    const url = await newPostgresUrl();
    await (await openPostgres(url, MIGRATIONS)).close();
    const holder = connected(url);
    const [{ pid }] = await holder`select pg_backend_pid() as pid`;
    await holder.unsafe(statement);
    const said: string[] = [];
    const opening = openPostgres(url, MIGRATIONS, 0, { lockSeconds: 1.5, say: (line) => void said.push(line) });
    await expect(opening).rejects.toThrow(/^A lock in the database was not released.*pg_terminate_backend/);
    expect(said).toEqual([expect.stringMatching(new RegExp(`^Waiting .* for a lock .* process ${pid}\\b`))]);
  });
});
