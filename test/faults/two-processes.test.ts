import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { describe, expect, test } from "vitest";
import type { Db } from "../../src/platform/db/database.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { startProgram } from "../support/program.ts";
import { atHome, beginBattle, joinRoom, openRoom } from "../support/scenes.ts";
import { CROWD_SETTINGS } from "./crowd/crowd.ts";
import { shotsIn } from "./crowd/witness.ts";
import {
  crowdOn,
  expectNoErrors,
  expectTimeGivenBack,
  idleBattle,
  listeners,
  lookInto,
  outlastTheClock,
  type Process,
  startPair,
  stored,
} from "./processes.ts";

/** Six players press Quick match at once, three on each process. */
async function matchmaking(one: Process, other: Process) {
  const visitors = await Promise.all([one, other, one, other, one, other].map(atHome));
  const paths = await Promise.all(visitors.map(async (visitor) => (await visitor.press("Quick match")).path));
  expect(paths.map((path) => paths.filter((each) => each === path).length)).toEqual([2, 2, 2, 2, 2, 2]);
}

/** Plays a listed match with a player and a spectator on each process. The live list is read from `other`. */
async function streamsAndLists(maker: Process, other: Process) {
  const list = await other.visitor().listen("/live");
  const { host, link } = await openRoom(maker, { listed: "on" });
  const { first, second, path } = await beginBattle(host, await joinRoom(other, link));
  const [firstHears, secondHears] = [await first.listen(path), await second.listen(path)];
  const spectators = [await maker.visitor().listen(path), await other.visitor().listen(path)];
  await list.next(path);
  for (const spectator of spectators) await spectator.next("2 watching");

  for (const [index, cell] of shipCells().entries()) {
    if (index > 0) {
      await second.post(`${path}/shots`, { cell: WATER[index] });
      await firstHears.next(`missed at ${WATER[index]}.`);
    }
    // No routing is sticky: the next request may go to either.
    first.url = [maker, other][index % 2].url;
    await first.post(`${path}/shots`, { cell });
    await secondHears.next(`id="own-${cell}"`);
  }
  expect(secondHears.updates.at(-1)).toContain('data-result="lost"');
  for (const spectator of spectators) await spectator.next('data-phase="over"');
  await first.post(`${path}/rematch`);
  await secondHears.next("wants a rematch");
  expect((await second.open("/matches")).html).toContain(path);
}

/** Plays against Master. Both processes find each of its turns due, and each has a worker thread to compute it. */
async function bots(maker: Process, other: Process, db: Db) {
  const player = maker.visitor();
  const path = (await player.post("/bot", { level: "master" })).headers.get("Location");
  await player.post(`${path}/ready`);
  player.url = other.url;
  const hears = await player.listen(path);
  for (const cell of ["A1", "E5", "J10"]) {
    await hears.next('data-turn="you"');
    expect((await player.post(`${path}/shots`, { cell })).status).toBe(303);
  }
  await hears.next('data-turn="you"');
  const authors = (await stored(db, path)).match.moves.map(({ author }) => author);
  expect(authors.join(" ")).toMatch(/^(bot )?player bot player bot player bot$/);
}

/** Two players, one on each process, keep their streams open and do nothing, until one of them disconnects. */
async function clocksAndPresence(hasty: Process, other: Process, db: Db) {
  const { host, link, path } = await openRoom(hasty);
  const guest = await joinRoom(other, link);
  const [guestHears, hostHears] = [await guest.listen(path), await host.listen(path)];
  await expect.poll(() => shotsIn(hostHears.raw, 0).length).toBeGreaterThan(0);
  hostHears.close();
  await guestHears.next('data-result="won"');

  const { match } = await stored(db, path);
  expect(match.result).toEqual({ reason: "absent", winner: 1 });
  expect(new Set(shotsIn(guestHears.raw, 1)).size).toBe(match.moves.length);
  // Both processes sweep, and still no turn is cut short.
  const turnsMs = match.moves.slice(1).map(({ at }, index) => at - match.moves[index].at);
  expect(Math.min(...turnsMs)).toBeGreaterThanOrEqual(1000);
}

describe.skipIf(!hasPostgres)("two processes on one Postgres", () => {
  test("start and migrate at once, and share matchmaking, streams, lists, bots, clocks and presence", async () => {
    const url = await newPostgresUrl();
    const [{ patient, hasty }, db] = await Promise.all([startPair(url, { ABSENCE_SECONDS: "5" }), lookInto(url)]);
    expect(await db.$count(sql`drizzle.__drizzle_migrations`)).toBe(
      readMigrationFiles({ migrationsFolder: MIGRATIONS }).length,
    );
    // These run concurrently, since they spend most of their time waiting for a clock.
    await Promise.all([
      clocksAndPresence(hasty, patient, db),
      bots(patient, hasty, db),
      streamsAndLists(patient, hasty).then(() => matchmaking(patient, hasty)),
    ]);
    expectNoErrors(patient, hasty);
  });

  test("play on when their listening connections are cut, when one dies, and when one is told to stop", async () => {
    const url = await newPostgresUrl();
    const [{ patient, hasty }, db] = await Promise.all([startPair(url), lookInto(url)]);
    const { crowd, urls } = await crowdOn(patient, hasty);

    const cut = await listeners(db);
    expect(cut).toHaveLength(2);
    for (const pid of cut) await db.execute(sql`select pg_terminate_backend(${pid})`);
    await expect.poll(async () => (await listeners(db)).filter((pid) => !cut.includes(pid))).toHaveLength(2);
    await crowd.playsOn();
    expect(crowd.oddStatuses()).toEqual([]);

    urls.shift();
    await patient.kill("SIGKILL");
    await crowd.playsOn();

    const next = await startProgram({ ...CROWD_SETTINGS, DATABASE_URL: url });
    urls.push(next.url);
    await crowd.playsOn();
    // A process that had not drained within SHUTDOWN_MS would exit with code 1.
    expect(await hasty.kill("SIGTERM")).toMatchObject({ code: 0 });
    urls.shift();
    await crowd.playsOn();

    await crowd.stop();
    expect((await crowd.audit(db)).shots).toBeGreaterThanOrEqual(60);
    expect(crowd.oddStatuses().filter(Boolean)).toEqual([]);
    expectNoErrors(patient, hasty, next);
  });

  test("both die for longer than the shot clock, and the time is given back once", async () => {
    const url = await newPostgresUrl();
    const [before, db] = await Promise.all([startPair(url), lookInto(url)]);
    const [{ crowd, urls }, idle] = await Promise.all([
      crowdOn(before.patient, before.hasty),
      idleBattle(before.hasty, db),
    ]);

    urls.length = 0;
    await Promise.all([before.patient.kill("SIGKILL"), before.hasty.kill("SIGKILL")]);
    const from = Date.now();
    await outlastTheClock();
    const to = Date.now();
    const { patient, hasty } = await startPair(url);
    urls.push(patient.url, hasty.url);

    await crowd.playsOn();
    await crowd.stop();
    await expectTimeGivenBack(db, idle, { from, to }, [patient, hasty]);
    expect((await crowd.audit(db, idle)).shots).toBeGreaterThanOrEqual(24);
    expectNoErrors(patient, hasty);
  });
});
