import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/platform/config/settings.ts";
import { backUp } from "../../src/platform/db/backup/backup.ts";
import { rowsOf } from "../../src/platform/db/backup/rows.ts";
import { type Db, openDatabase, openPostgres, openToRestore } from "../../src/platform/db/database.ts";
import { rootMessage } from "../../src/platform/errors.ts";
import { FIXTURES } from "../fixtures/fixtures.ts";
import { tellStory } from "../fixtures/story.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { startSite } from "../support/site.ts";
import { contentsOf, expectStoryIn, flotilla, restoreFrom, transferOf } from "./support.ts";

const [OLDEST] = FIXTURES;
const WHOLE = readFileSync(OLDEST.backup);
const newPath = () => join(newFolder(), "flotilla.backup");

function fileOf(bytes: Uint8Array | string) {
  const path = newPath();
  writeFileSync(path, bytes);
  return path;
}

const edited = (from: string | RegExp, to: string) => gzipSync(gunzipSync(WHOLE).toString().replace(from, to));

/** A connection that does not count as a running server. */
async function connectTo(DATABASE_URL: string) {
  const { db, close } = await openToRestore(readSettings({ DATABASE_URL }));
  onTestFinished(close);
  return db;
}

async function migratedPostgres() {
  const url = await newPostgresUrl();
  // Until Postgres has seen a server's connections end, that server counts as running.
  await (await openPostgres(`${url}?application_name=test`, MIGRATIONS)).close();
  return { url, db: await connectTo(url) };
}

describe("a file that will not do", () => {
  const flipped = Buffer.from(WHOLE);
  flipped[flipped.length - 6] ^= 1;

  test.each([
    ["cut in its header", WHOLE.subarray(0, 20), /cut off/],
    ["cut in half", WHOLE.subarray(0, WHOLE.length / 2), /cut off/],
    ["short of its last byte", WHOLE.subarray(0, -1), /cut off/],
    ["with a wrong checksum", flipped, /damaged/],
    ["cut and zipped again", edited('{"end":true}\n', ""), /cut off/],
    ["that is empty", "", /cut off|not a Flotilla backup/],
    ["of text", "PORT=3000\n", /not a Flotilla backup/],
    ["of another program's", gzipSync("-- PostgreSQL database dump\n"), /not a Flotilla backup/],
    ["in a newer format", edited('"format":1', '"format":2'), /newer release/],
    ["of a newer schema", edited(/"schema":\d+/, '"schema":9999999999999'), /newer release/],
  ])("%s is refused before any database is touched", async (_, bytes, reason) => {
    await expect(restoreFrom(undefined as unknown as Db, fileOf(bytes))).rejects.toThrow(reason);
  });

  test("gets one line from the program, which makes no data directory for it", async () => {
    const DATA_DIR = join(newFolder(), "data");
    const refused = await flotilla({ DATA_DIR }, "restore", fileOf(WHOLE.subarray(0, -100)));
    expect(refused).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^.* is cut off .*\n$/) });
    expect(existsSync(DATA_DIR)).toBe(false);
  });
});

test("a backup replaces no other kind of file, and needs a database", async () => {
  const [DATA_DIR, notes] = [newFolder(), fileOf("notes")];
  expect((await flotilla({ DATA_DIR }, "backup", notes)).stderr).toMatch(/exists and is not a backup/);
  const earlier = fileOf(WHOLE);
  expect(await flotilla({ DATA_DIR }, "backup", earlier)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^There is no database/),
  });
  expect([readFileSync(notes, "utf8"), readFileSync(earlier), readdirSync(DATA_DIR)]).toEqual(["notes", WHOLE, []]);
});

describe.skipIf(!hasPostgres)("with Postgres", () => {
  test("everything moves from a running embedded server to Postgres and back", async () => {
    const DATA_DIR = OLDEST.unpack(newFolder());
    const source = await openDatabase(readSettings({ DATA_DIR }), MIGRATIONS);
    onTestFinished(source.close);
    const site = await startSite(source);
    const story = await tellStory(site);
    await site.stop();
    await source.db.execute(sql`
      insert into players (id, name, created_at)
      select 'p' || n, ${'a "b" \\ \n \u2028 🚢 null'}::text, now() from generate_series(1, 6000) n`);
    const contents = await contentsOf(source.db);

    const [first, second] = [newPath(), newPath()];
    const taken = await flotilla({ DATA_DIR }, "backup", first);
    expect([taken.code, taken.stderr]).toEqual([
      0,
      expect.stringMatching(/Backing up: (6,\d+) of \1 rows \(100%\)\n$/),
    ]);
    expect([statSync(first).mode & 0o777, readdirSync(join(DATA_DIR, "snapshot"))]).toEqual([0o600, ["lock"]]);
    expect(await contentsOf(source.db)).toEqual(contents);
    await expect(openToRestore(readSettings({ DATA_DIR }))).rejects.toThrow(/is locked/);

    const DATABASE_URL = await newPostgresUrl();
    const restored = await flotilla({ DATABASE_URL }, "restore", first);
    expect([restored.code, restored.stderr]).toEqual([0, expect.stringContaining("(100%)")]);
    const postgres = await connectTo(DATABASE_URL);
    expect(await contentsOf(postgres)).toEqual(contents);

    await postgres.execute(sql`set datestyle = 'SQL, DMY'`);
    await backUp(postgres, transferOf(second));
    await source.db.execute(sql`truncate players, matches cascade`);
    await restoreFrom(source.db, second);
    expect(await contentsOf(source.db)).toEqual(contents);
    await expectStoryIn(source, story);
  });

  test("a backup is of one instant, whatever is written meanwhile", async () => {
    const { url, db } = await migratedPostgres();
    await restoreFrom(db, OLDEST.backup);
    const [writer, watcher] = [await connectTo(url), await connectTo(url)];
    const contents = await contentsOf(db);
    const path = newPath();
    let backingUp: Promise<number> | undefined;
    await writer.transaction(async (tx) => {
      // The backup has begun by the time it waits for this table.
      await tx.execute(sql`lock table moves`);
      backingUp = backUp(db, transferOf(path));
      await expect
        .poll(() =>
          rowsOf(
            watcher,
            sql`select 1 from pg_locks where not granted and relation = 'moves'::regclass
        and database = (select oid from pg_database where datname = current_database())`,
          ),
        )
        .toHaveLength(1);
      await tx.execute(sql`delete from matches`);
    });
    await backingUp;
    const target = await migratedPostgres();
    await restoreFrom(target.db, path);
    expect(await contentsOf(target.db)).toEqual(contents);
  });

  test("a database in use is refused, and so is a backup that fails halfway, with nothing changed", async () => {
    const { url, db } = await migratedPostgres();
    const expectRefusal = async (path: string, reason: RegExp, signal?: AbortSignal) => {
      const before = await contentsOf(db);
      expect(await restoreFrom(db, path, { signal }).catch(rootMessage)).toMatch(reason);
      expect(await contentsOf(db)).toEqual(before);
    };
    await expectRefusal(fileOf(edited(/(?<="table":"players".*\n\[\[")/, "x")), /violates foreign key/);
    await expectRefusal(fileOf(edited(/(?<="table":"moves".*\n).*\n/, "")), /is damaged/);
    await expectRefusal(OLDEST.backup, /interrupted/, AbortSignal.abort(new Error("interrupted")));
    await restoreFrom(db, OLDEST.backup);
    await expectRefusal(OLDEST.backup, /in use: it holds players/);

    const server = await openPostgres(url, MIGRATIONS);
    onTestFinished(server.close);
    await server.db.execute(sql`truncate players, matches cascade`);
    await expectRefusal(OLDEST.backup, /in use: a Flotilla is running/);
  });

  test("an interrupted backup leaves the earlier one", async () => {
    const { db } = await migratedPostgres();
    await restoreFrom(db, OLDEST.backup);
    const [path, stopping] = [fileOf(WHOLE), new AbortController()];
    const transfer = transferOf(path, { signal: stopping.signal, onProgress: () => stopping.abort() });
    await expect(backUp(db, transfer)).rejects.toThrow(/aborted/);
    expect([readFileSync(path), readdirSync(join(path, ".."))]).toEqual([WHOLE, ["flotilla.backup"]]);
  });

  test("a plain owner can do both, and another program's tables are left out and left alone", async () => {
    const url = await newPostgresUrl();
    const name = url.split("/").at(-1);
    const admin = await connectTo(url);
    await admin.execute(sql.raw(`create role ${name} login`));
    await admin.execute(sql.raw(`alter database ${name} owner to ${name}`));
    await admin.execute(sql`create table notes as select 'theirs' as text`);
    const owner = await connectTo(url.replace("flotilla@", `${name}@`));
    await restoreFrom(owner, OLDEST.backup);
    const path = newPath();
    await backUp(owner, transferOf(path));
    expect(gunzipSync(readFileSync(path)).toString()).not.toContain("theirs");
    expect(await rowsOf(admin, sql`select text from notes`)).toEqual([{ text: "theirs" }]);
    expect(await owner.execute(sql`update ledger set streak = 9`).catch(rootMessage)).toMatch(/append-only/);
  });
});
