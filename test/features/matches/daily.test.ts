import { expect, test } from "vitest";
import { cellName } from "../../../src/engine/board/cell.ts";
import { fleetText } from "../../../src/engine/board/ship.ts";
import { VARIANTS } from "../../../src/engine/variants/variants.ts";
import { DAY, dailyBattle, dailyRoom, HOUR, inboxOf, pathOf, wait } from "../../support/daily.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { FLEET, shipCells, WATER } from "../../support/fleets.ts";
import { cast, leave, named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";

const movesOf = async (site, path) =>
  (await site.stored(path)).match.moves.map(({ shots, author }) => `${cellName(shots[0].cell, 10)} ${author}`);

onBothDatabases((empty) => {
  test("two people who are never there together finish a match over weeks, across restarts, with scripts off", async () => {
    const site = await startSite(await empty());
    const [ida, bo] = await cast(site, "Ida", "Bo");
    await ida.open("/");
    const { path } = await ida.press("Create room", { clocks: "daily" });
    expect(ida.page.text("#cookie-warning")).toContain("you lose it");
    const link = ida.page.attribute("#invitation", "href");
    await ida.press("Place your fleet now");
    await ida.press("Set fleet", { fleet: FLEET });
    expect((await ida.press("Ready")).text("#stage")).toContain("Your fleet is placed.");
    expect(ida.page.text("#cookie-warning")).toBeUndefined();

    await wait(site, 6 * DAY);
    await bo.open(link);
    await bo.press("Join");
    await wait(site, 23 * HOUR);
    await bo.press("Ready", { layout: FLEET });
    expect(fleetText((await site.stored(path)).match.seas[0].fleet)).toBe(FLEET);

    const shots = new Map([
      [ida, shipCells()],
      [bo, [...WATER]],
    ]);
    for (let turn = 0; !(await site.stored(path)).match.result; turn++) {
      await wait(site, 20 * HOUR);
      if (turn % 12 === 0) {
        await site.stop();
        site.clock.skip(2 * DAY);
        await site.start();
      }
      const player = (await site.stored(path)).match.turn === 0 ? ida : bo;
      await player.open((await player.open("/")).attribute("[data-item=turn] .button", "href"));
      await player.press(shots.get(player).shift());
    }
    expect((await movesOf(site, path)).filter((move) => move.endsWith("clock"))).toEqual([]);
    expect([await inboxOf(ida), await inboxOf(bo)]).toEqual([[], ["Ida beat you"]]);
    await bo.open(path);
    expect(await inboxOf(bo)).toEqual(["Ida beat you"]);
    expect([(await bo.press("Open")).path, await inboxOf(bo)]).toEqual([path.replace("?warn", ""), []]);
    await bo.open(path);
    await bo.press("Rematch");
    expect([await inboxOf(ida), await inboxOf(bo)]).toEqual([["Bo wants a rematch"], []]);
    await wait(site, 3 * DAY);
    await ida.open(path);
    expect((await ida.press("Rematch")).text("#time-left")).toBe("24h");
    expect(await inboxOf(bo)).toEqual(["Your turn against Ida"]);
    expect((await ida.post("/rooms", { clocks: "daily" })).headers.get("Location")).not.toContain("warn");
  });

  test("a rematch offer waits behind a result that has not been seen, unless it is withdrawn", async () => {
    const site = await startSite(await empty());
    const inboxesAfter = async (...actions: string[]) => {
      const { first, second, path } = await dailyBattle(site);
      await leave(first, path);
      for (const action of actions) await first.post(`${path}/${action}`);
      const before = await inboxOf(second);
      for (const _ of [1, 2]) await second.post("/inbox/dismiss", { subject: path.slice(3), kind: "result" });
      return [before, await inboxOf(second)].map((items) => items.join().replace(first.name, "X"));
    };
    expect(await inboxesAfter("rematch")).toEqual(["You beat X", "X wants a rematch"]);
    expect(await inboxesAfter("rematch", "withdraw")).toEqual(["You beat X", ""]);
  });

  test("at zero one turn is played, an own or a planned shot starts the count again, and the third in a row loses", async () => {
    const site = await startSite(await empty());
    const { first, second, path } = await dailyBattle(site);
    const water = [...WATER];
    const miss = async () => {
      await wait(site, DAY);
      if (!(await site.stored(path)).match.result) await second.post(`${path}/shots`, { cell: water.shift() });
    };
    await wait(site, DAY - 5);
    expect(await movesOf(site, path)).toEqual([]);
    await miss();
    await miss();
    expect((await first.open(path)).text("#status")).not.toContain("Auto-play");
    await first.press("Plan shots", { cells: first.page.cells("enemy", "unknown")[0] });
    await second.post(`${path}/shots`, { cell: water.shift() });
    await miss();
    await miss();
    expect((await site.stored(path)).match.result).toBeNull();
    await miss();
    expect((await first.open(path)).result).toBe("lost");
    expect((await movesOf(site, path)).filter((move) => move.endsWith("clock"))).toHaveLength(4);
  });

  test("two plans run against each other on two processes, and make each shot once", async () => {
    const database = await empty();
    const site = await startSite(database);
    await startSite(database, { clock: site.clock, seed: 2 });
    const { first, second, path } = await dailyBattle(site);
    await second.post(`${path}/plan`, { cells: "a7, a8 a9;a10 b9" });
    const sent = { cells: "D3 D4 A1 D5", since: "0" };
    await Promise.all([first.post(`${path}/plan`, sent), first.post(`${path}/plan`, sent)]);
    await site.clock.advance(4);
    expect(await movesOf(site, path)).toEqual(["D3", "A7", "D4", "A8", "A1", "A9"].map((cell) => `${cell} player`));
    expect([await inboxOf(first), await inboxOf(second)]).toEqual([[`Your turn against ${second.name}`], []]);
    expect([
      (await first.open(path)).attribute("#cells", "value"),
      (await second.open(path)).attribute("#cells", "value"),
    ]).toEqual(["", "A10 B9"]);
    expect([first, second].map(({ page }) => page.text("#status").includes("plan stopped"))).toEqual([true, false]);
    expect((await first.post(`${path}/plan`, sent)).status).toBe(303);
    expect((await first.post(`${path}/plan`, { ...sent, cells: "D9" })).status).toBe(409);
  });
});

const empty = useDatabase();

test.each(VARIANTS)("in %s, placing and a turn each have a day, and an invitation has a week", async (variant) => {
  const site = await startSite(await empty());
  const [ida, bo] = await cast(site, "Ida", "Bo");
  const [{ path, link }, unused] = [await dailyRoom(site, ida, { variant }), await dailyRoom(site, ida, { variant })];
  await bo.post(`${link}/join`);
  if (variant !== "fair-duel") await wait(site, DAY);
  const page = await ida.open(path);
  expect([page.phase, page.text("#time-left"), Boolean(page.button("Plan shots"))]).toEqual([
    "battle",
    "24h",
    variant !== "salvo",
  ]);
  await wait(site, DAY);
  expect((await site.stored(path)).match.moves).toHaveLength(1);
  expect((await site.stored(unused.path)).match.phase).toBe("waiting");
  await wait(site, 6 * DAY);
  expect((await bo.open(unused.link)).status).toBe(410);
});

test("when a hit keeps the turn, the clock finishes that turn and counts it once, and a plan stops", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await dailyBattle(site, { fireAgain: "on" });
  await second.post(`${path}/plan`, { cells: "A1 A2" });
  for (const cell of ["A1", "A2", "A3", "A4"]) await first.post(`${path}/shots`, { cell });
  await wait(site, DAY);
  await site.clock.advance(5);
  const moves = await movesOf(site, path);
  expect([moves.at(-2).endsWith("clock"), moves.at(-1)]).toEqual([true, "A1 player"]);
  expect([(await second.open(path)).turn, second.page.text("#time-left"), await inboxOf(second)]).toEqual([
    "you",
    "24h",
    [`Your turn against ${first.name}`],
  ]);
});

test("a pressed cell is planned in the opponent's turn, a second tap of a shot is not, and a bad plan is handed back", async () => {
  const site = await startSite(await empty());
  const { first, path } = await dailyBattle(site);
  const before = await first.open(path);
  await first.press("A7");
  expect((await first.press("A8", {}, before)).status).toBe(409);
  for (const cell of ["C9", "D9", "C9"]) await first.open(path).then(() => first.press(cell));
  expect([first.page.attribute("#cells", "value"), first.page.attribute("[aria-pressed=true]", "data-cell")]).toEqual([
    "D9",
    "D9",
  ]);
  for (const [cells, message] of [
    ["B1 B2 B3 B4 B5 B6", "at most 5"],
    ["B1 K4", "K4"],
    ["B1 A7", "A7"],
  ]) {
    const page = await first.press("Plan shots", { cells });
    expect([page.message, page.attribute("#cells", "value")]).toEqual([expect.stringContaining(message), cells]);
  }
  expect((await first.open(path)).attribute("#cells", "value")).toBe("D9");
});

test("Next match leads to the one that runs out soonest, and then to the inbox", async () => {
  const site = await startSite(await empty());
  const [ida, bo] = await cast(site, "Ida", "Bo");
  const paths = [];
  for (const _ of [1, 2, 3]) {
    const { path, link } = await dailyRoom(site, ida);
    await bo.post(`${link}/join`);
    paths.push(path);
    await wait(site, HOUR);
  }
  expect([(await ida.open("/shop")).text("title"), ida.page.text("#inbox-count")]).toEqual([
    "(3) Shop · Flotilla",
    "3",
  ]);
  await ida.open(paths[2]);
  for (const next of [paths[0], paths[1], "/inbox"]) {
    await ida.press("Ready");
    expect((await ida.open(ida.page.attribute("a#control", "href"))).path).toBe(next);
  }
});

test("a player may have fifty, by whatever way they are seated", async () => {
  const site = await startSite(await empty());
  const [busy, other] = [await named(site, "Ida"), await named(site, "Bo")];
  const answers = [];
  for (let count = 0; count < 51; count++) answers.push(await busy.post("/rooms", { clocks: "daily" }));
  expect(answers.slice(49).map(({ status }) => status)).toEqual([303, 409]);
  const { link } = await dailyRoom(site, other);
  expect((await busy.post(`${link}/join`)).text("h1")).toBe("Too many matches at once");
  await leave(busy, pathOf(answers[0]));
  expect((await busy.post(`${link}/join`)).status).toBe(303);
});
