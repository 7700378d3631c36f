import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { expect, onTestFinished } from "vitest";
import { loaderOn } from "../../src/features/matches/store/loading.ts";
import { readSettings } from "../../src/platform/config/settings.ts";
import { rowsOf } from "../../src/platform/db/backup/rows.ts";
import { type Db, openToBackUp } from "../../src/platform/db/database.ts";
import { startProgram } from "../support/program.ts";
import { joinRoom, openRoom } from "../support/scenes.ts";
import { CROWD_SETTINGS, startCrowd } from "./crowd/crowd.ts";

export type Process = Awaited<ReturnType<typeof startProgram>>;

/** Starts a process with long clocks and one with short clocks. A match keeps those of the process that made it. */
export async function startPair(DATABASE_URL: string, hastyClocks: Record<string, string> = {}) {
  const env = { ...CROWD_SETTINGS, DATABASE_URL };
  const [patient, hasty] = await Promise.all([
    startProgram(env),
    startProgram({ ...env, PLACEMENT_SECONDS: "1", SHOT_SECONDS: "1", ...hastyClocks }),
  ]);
  return { patient, hasty };
}

/** Opens the test's own connection to the database, which is not mistaken for a running server. */
export async function lookInto(DATABASE_URL: string) {
  const { db, close } = await openToBackUp(readSettings({ DATABASE_URL }));
  onTestFinished(close);
  return db;
}

export const stored = (db: Db, path: string) => loaderOn(db)(path.slice(3));

export const logOf = (...processes: Process[]) =>
  processes
    .flatMap(({ output }) => output.stdout.split("\n").slice(0, -1))
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));

export function expectNoErrors(...processes: Process[]) {
  expect(logOf(...processes).filter(({ level }) => level >= 50)).toEqual([]);
  expect(processes.map(({ output }) => output.stderr).join("")).toBe("");
}

/** Starts a crowd whose matches are created on the first process, and played through all of them. */
export async function crowdOn(first: Process, ...others: Process[]) {
  const urls = [first.url];
  const crowd = await startCrowd(urls, 3, 1);
  onTestFinished(async () => void (await crowd.stop()));
  urls.push(...others.map(({ url }) => url));
  await crowd.playsOn();
  return { crowd, urls };
}

/** Finds the Postgres backends that listen for notifications. */
export async function listeners(db: Db) {
  const query = sql`select pid from pg_stat_activity
    where datname = current_database() and state = 'idle' and query ilike 'listen %'`;
  return (await rowsOf<{ pid: number }>(db, query)).map(({ pid }) => pid);
}

/** A battle in which nobody does anything, so that the clock fires every shot. */
export async function idleBattle(hasty: Process, db: Db) {
  const { host, link, path } = await openRoom(hasty);
  await joinRoom(hasty, link);
  await host.reload();
  await expect.poll(async () => (await stored(db, path)).match.phase).toBe("battle");
  return path;
}

/** Waits longer than the short shot clock, and than LONGEST_GAP_MS in uptime.ts, below which a gap is no outage. */
export const outlastTheClock = () => pause(3100);

interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Waits for the clock's first shot after the outage, and asserts that its turn was extended by the outage. */
export async function expectTimeGivenBack(db: Db, path: string, { from, to }: Outage, processes: Process[]) {
  const movesOf = async () => (await stored(db, path)).match.moves;
  await expect.poll(async () => (await movesOf()).at(-1)?.at).toBeGreaterThan(from);
  const moves = await movesOf();
  const next = moves.findIndex(({ at }) => at > from);
  const turnBegan = moves[next - 1]?.at ?? (await stored(db, path)).startedAt + 1000;
  expect(moves[next].at - turnBegan).toBeGreaterThanOrEqual(1000 + to - from);

  // Every process sees the gap, but only one may add it to the clocks.
  const gaps = () => logOf(...processes).filter(({ gapMs, time }) => time > to && gapMs >= to - from);
  await expect.poll(gaps).toHaveLength(1);
}
