import { execFile } from "node:child_process";
import { sql } from "drizzle-orm";
import { SESSION_SECONDS } from "../../src/features/accounts/sessions.ts";
import { sessions } from "../../src/features/accounts/tables.ts";
import type { Transfer } from "../../src/platform/db/backup/backup.ts";
import { checkRestorable, restore } from "../../src/platform/db/backup/restore.ts";
import { rowsOf } from "../../src/platform/db/backup/rows.ts";
import { readMigrations } from "../../src/platform/db/backup/snapshots.ts";
import type { Database, Db } from "../../src/platform/db/database.ts";
import { expectSequel, SEQUEL_SETTINGS } from "../fixtures/sequel.ts";
import { expectStory, type Story } from "../fixtures/story.ts";
import { TestClock } from "../support/clock.ts";
import { MIGRATIONS } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { startSite } from "../support/site.ts";
import { PROGRAM } from "../support/spawn.ts";

/** Runs a program to its end. */
export function run(file: string, args: string[], options: { cwd: string; env?: NodeJS.ProcessEnv }) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(file, args, options, (error, stdout, stderr) => resolve({ code: error ? error.code : 0, stdout, stderr }));
  });
}

export const flotilla = (env: Record<string, string>, ...args: string[]) =>
  run(process.execPath, [...PROGRAM, ...args], { cwd: newFolder(), env });

export function transferOf(path: string, changes: Partial<Transfer> = {}): Transfer {
  return { path, migrations: readMigrations(MIGRATIONS), onProgress: () => {}, ...changes };
}

export async function restoreFrom(db: Db, path: string, changes?: Partial<Transfer>) {
  const transfer = transferOf(path, changes);
  await restore(db, await checkRestorable(transfer), transfer);
}

/** Every row of every table, each sequence, constraint and trigger, read in a way of its own. */
export function contentsOf(db: Db) {
  return db.transaction(async (tx) => {
    const texts = async (query: string) =>
      (await rowsOf<{ text: string }>(tx, sql.raw(query))).map(({ text }) => text).sort();
    await tx.execute(sql`set local timezone = 'UTC'`);
    const contents: Record<string, string[]> = {
      sequences: await texts(
        "select concat(sequencename, ' ', last_value) as text from pg_sequences where schemaname = 'public'",
      ),
      constraints: await texts(
        "select conname as text from pg_constraint where connamespace = 'public'::regnamespace and contype <> 'n'",
      ),
      triggers: await texts("select concat(tgname, ' ', tgenabled) as text from pg_trigger where not tgisinternal"),
    };
    for (const name of await texts("select tablename as text from pg_tables where schemaname = 'public'")) {
      contents[name] = await texts(`select to_jsonb(whole)::text as text from "${name}" whole`);
    }
    return contents;
  });
}

/** Serves the database this long after the story, however long ago that was. */
function serveAfter(database: Database, story: Story, seconds: number, env = {}) {
  const clock = new TestClock();
  clock.skip(Math.round((story.at - clock.now()) / 1000) + seconds);
  return startSite(database, { clock, env });
}

/** Looks for the story in the database a day later, and before that for its sequel, if it has one. */
export async function expectStoryIn(database: Database, story: Story) {
  // Lucia reads the system's clock, by which a kept fixture's sessions will one day have expired.
  await database.db.update(sessions).set({ expiresAt: Date.now() + SESSION_SECONDS * 1000 });
  if (story.sequel) {
    const site = await serveAfter(database, story, 30 * 60, SEQUEL_SETTINGS);
    await expectSequel(site, story.sequel);
    await site.stop();
  }
  const site = await serveAfter(database, story, 24 * 60 * 60);
  await expectStory(site, story);
  await site.stop();
}
