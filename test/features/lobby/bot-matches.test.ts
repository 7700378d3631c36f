import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { LEVELS } from "../../../src/bots/bot.ts";
import { answer } from "../../../src/bots/question.ts";
import { blankChart } from "../../../src/engine/board/chart.ts";
import { shipText } from "../../../src/engine/board/ship.ts";
import { createBotRunner } from "../../../src/features/matches/clocks/bot-runner.ts";
import { matches } from "../../../src/features/matches/store/tables.ts";
import { createLog } from "../../../src/platform/log.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { NO_TOUCH } from "../../support/fleets.ts";
import { atHome, fire, joinRoom, openRoom } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

/** Lets the bot's pause pass, and waits for its shot. */
async function untilOwnTurn(site: Site, player: Visitor) {
  await site.clock.advance(1);
  await expect.poll(async () => (await player.reload()).turn).not.toBe("them");
}

async function battleWith(site: Site, level: string) {
  const player = await atHome(site);
  await player.open("/bot");
  await player.press("Play the bot", { level: level.toLowerCase(), clocks: undefined });
  await player.press("Ready");
  await untilOwnTurn(site, player);
  return player;
}

async function waitingAtTable(site: Site) {
  const player = await atHome(site);
  await player.press("Quick match");
  const stream = await player.listen();
  await site.clock.advance(10);
  await player.reload();
  return { player, stream };
}

onBothDatabases((empty) => {
  test.each(LEVELS)("%s takes a seat named as a bot's, and answers a shot through the write path", async (level) => {
    const site = await startSite(await empty());
    const label = level[0].toUpperCase() + level.slice(1);
    const player = await battleWith(site, label);
    expect(player.page.text("#enemy-note")).toContain(`${label} Bot`);
    await fire(player, "E5");
    await untilOwnTurn(site, player);
    const { kind, seatStates, match } = await site.stored(player.page.path);
    expect([kind, seatStates[1].occupant]).toEqual(["bot", { kind: "bot", level }]);
    expect(match.moves.slice(-2).map(({ seat, author }) => [seat, author])).toEqual([
      [0, "player"],
      [1, "bot"],
    ]);
  });

  test("the bot's quick answer does not wipe out the news of a sinking", async () => {
    const site = await startSite(await empty());
    const player = await battleWith(site, "Beginner");
    const patrol = (await site.stored(player.page.path)).match.seas[1].fleet[4];
    for (const cell of shipText(patrol).split("-")) {
      await fire(player, cell);
      await untilOwnTurn(site, player);
    }
    expect(player.page.text("#words p")).toMatch(/^You sank their patrol boat\. Beginner bot (missed|hit)/);
  });

  test("with others playing, a table offers a bot after ten seconds and not before, and taking it closes the table", async () => {
    const site = await startSite(await empty());
    await openRoom(site).then(({ link }) => joinRoom(site, link));
    const player = await atHome(site);
    const { path } = await player.press("Quick match");
    const stream = await player.listen();
    await site.clock.advance(9);
    expect((await player.reload()).button("Master")).toBeUndefined();
    await site.clock.advance(1);
    await stream.next("Take on a bot?");

    await player.reload();
    const page = await player.press("Master");
    expect([page.phase, page.text("#words p")]).toEqual(["placing", expect.stringContaining("Master bot is ready")]);
    expect((await player.open(path)).path).toBe(page.path);
    expect((await (await atHome(site)).press("Quick match")).phase).toBe("waiting");
  });

  test("a person who sits down first is not dropped for the bot", async () => {
    const site = await startSite(await empty());
    const { player } = await waitingAtTable(site);
    await (await atHome(site)).press("Quick match");
    expect(await player.press("Master")).toMatchObject({ status: 409, phase: "placing" });
    expect(await site.db.$count(matches)).toBe(1);
  });

  test("only a table's own player can swap it for a bot, and only for a real level", async () => {
    const site = await startSite(await empty());
    const { player } = await waitingAtTable(site);
    expect((await site.visitor().post(`${player.page.path}/bot`, { level: "master" })).status).toBe(403);
    expect((await player.post(`${player.page.path}/bot`, { level: "cadet" })).status).toBe(400);
    expect((await player.reload()).phase).toBe("waiting");
  });

  test("a double click makes one match", async () => {
    const site = await startSite(await empty());
    const chooser = await site.visitor().open("/bot");
    await Promise.all([1, 2].map(() => site.visitor().press("Play the bot", {}, chooser)));
    expect(await site.db.$count(matches)).toBe(1);
  });

  test("a bot carries on after a restart, and fires once though two processes find its turn", async () => {
    const database = await empty();
    const site = await startSite(database);
    const player = await battleWith(site, "Master");
    const { path } = await fire(player, "E5");
    const made = (await site.stored(path)).match.moves.length;
    await site.stop();
    site.clock.skip(60);
    await site.start();
    const twin = await startSite(database, { clock: site.clock, seed: 2 });
    await untilOwnTurn(site, player);
    await twin.stop();
    expect((await site.stored(path)).match.moves).toHaveLength(made + 1);
  });

  test("a bot is never away, plays to the end, and accepts a rematch at once", async () => {
    const site = await startSite(await empty(), { env: { SHOT_SECONDS: "1", ABSENCE_SECONDS: "2" } });
    const player = await battleWith(site, "Professional");
    const stream = await player.listen();
    const ended = async () => {
      await site.clock.advance(6);
      return (await site.stored(player.page.path)).match.result?.reason;
    };
    await expect.poll(ended, { interval: 1, timeout: 100_000 }).toBe("sunk");
    expect(stream.raw).not.toContain("is away");
    await player.reload();
    const rematch = await player.press("Rematch");
    expect(await site.stored(rematch.path)).toMatchObject({
      kind: "bot",
      match: { phase: "placing", ready: [false, true] },
    });
  });
});

test.each([
  ["its worker", "dist/compute-worker.js", 0],
  ["a worker that cannot start", "dist/missing.js", 1],
])("Master, asked through %s, gives the shot of its seed", async (_, path, errors) => {
  const logged: string[] = [];
  const botRunner = createBotRunner(join(ROOT, path), createLog({ write: (line) => void logged.push(line) }));
  const questions = [1, 2, 3].map((seed) => ({
    bot: "master" as const,
    history: [],
    chart: blankChart(NO_TOUCH),
    rules: NO_TOUCH,
    count: seed,
    targets: [],
    charges: 0,
    weapons: [],
    seed,
  }));
  expect(await Promise.all(questions.map(botRunner.chooseAttack))).toEqual(
    questions.map((question) => answer({ ...question, level: "master" })),
  );
  expect(logged).toHaveLength(errors);
  await botRunner.stop();
});
