import { expect, test } from "vitest";
import { habitsOf } from "../../../src/analysis/habits.ts";
import { cellsOf } from "../../../src/engine/board/ship.ts";
import { seeded } from "../../../src/engine/random.ts";
import { historyOf } from "../../../src/features/training/index.ts";
import { HABITS } from "../../bench/bots/habits.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { finishedMatch } from "../../support/finished.ts";
import { cell, FLEET, fleet, MAY_TOUCH } from "../../support/fleets.ts";
import { leave, named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";
import { fireAtBot } from "../../support/voyage.ts";

async function battleWith(player, level: string) {
  const path = (await player.post("/bot", { level, clocks: "none" })).headers.get("Location");
  await player.post(`${path}/ready`, { layout: FLEET });
  return path;
}

onBothDatabases((empty) => {
  test("the Admiral learns from finished matches alone, uses what it learned, and forgets when told", async () => {
    const site = await startSite(await empty());
    const player = await named(site, "Ida");
    const first = await battleWith(player, "beginner");
    await fireAtBot(site, player, first, ["E5", "B2"]);
    expect(await historyOf(site.db, player.id)).toEqual([]);
    await leave(player, first);
    expect(await historyOf(site.db, player.id)).toMatchObject([{ fleet: fleet(), opening: [cell("E5"), cell("B2")] }]);

    for (const _ of [1, 2, 3, 4]) await leave(player, await battleWith(player, "beginner"));
    expect((await player.open("/training")).text("#hiding p")).toContain("the same fleets");
    expect((await site.visitor().open("/training")).text("#hiding")).toBeUndefined();

    const path = await battleWith(player, "admiral");
    await fireAtBot(site, player, path, ["A1", "C3", "E5", "G7", "I9"]);
    const admirals = (await site.stored(path)).match.moves.filter(({ seat }) => seat === 1);
    const hulls = fleet().flatMap((ship) => cellsOf(ship, 10));
    expect(admirals.filter(({ shots }) => !hulls.includes(shots[0].cell))).toEqual([]);

    await player.open("/training");
    expect((await player.press("Forget me")).text("dialog[open] h2")).toBe("Should the Admiral forget you?");
    expect(await historyOf(site.db, player.id)).toHaveLength(5);
    expect((await player.press("Forget me")).text("h2")).toBe("The Admiral has forgotten you.");
    await leave(player, path);
    expect(await historyOf(site.db, player.id)).toEqual([]);
    expect((await player.open("/matches")).document.querySelectorAll("#own-list li")).toHaveLength(6);
    await site.clock.advance(1);
    await leave(player, await battleWith(player, "beginner"));
    expect(await historyOf(site.db, player.id)).toHaveLength(1);
  });

  test("a mistake becomes a puzzle for its maker alone, and a newcomer gets bots' puzzles", async () => {
    const site = await startSite(await empty());
    const { first, second } = await finishedMatch(site);
    const puzzle = (await second.open("/training")).attribute(".puzzles a", "href");
    expect(second.page.text(".puzzles a")).toBe("From your match");
    expect((await second.open(puzzle)).cells("enemy", "hit")).toEqual(["A1"]);
    expect((await second.press("A2")).text(".card p")).toMatch(/^(Best|Good) .*\d%.* In the match you fired at/);
    expect((await second.open(`${puzzle}?cell=B2`)).text(".card p")).toContain("diagonal to the hit at A1");
    expect((await second.open(`${puzzle}?cell=A1`)).text("[role=alert]:not(:empty)")).toContain("not been fired at");

    const newcomer = site.visitor();
    for (const other of [first, newcomer]) expect((await other.open(puzzle)).status).toBe(404);
    await newcomer.open((await newcomer.open("/training")).attribute(".puzzles a", "href"));
    expect((await newcomer.press(newcomer.page.cells("enemy", "unknown")[0])).text(".card p")).toContain(
      "The bot fired",
    );
    expect(newcomer.cookies.size).toBe(0);
  });
});

test.each([
  ["alongside", "coast"],
  ["clustered", "close"],
  ["uniform", "none"],
])("a player who hides %s is told: %s", (habit, trait) => {
  const random = seeded(1);
  const history = Array.from({ length: 10 }, () => ({
    rules: MAY_TOUCH,
    fleet: HABITS[habit](MAY_TOUCH, random),
    opening: [...Array(8).keys()].map((at) => at * 11),
  }));
  expect(habitsOf(history)).toMatchObject({ hiding: trait, searching: "repeats" });
  expect(habitsOf(history.slice(0, 2))).toMatchObject({ hiding: "unknown", searching: "unknown" });
});
