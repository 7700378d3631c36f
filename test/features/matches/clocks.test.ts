import { describe, expect, test } from "vitest";
import { onBothDatabases } from "../../support/databases.ts";
import { FLEET, shipCells } from "../../support/fleets.ts";
import { battle, fire, nameOf, placing } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

const authors = async (site: Site, path: string) => (await site.stored(path)).match.moves.map((move) => move.author);

/** With scripts off: lets time pass, reloading each page when it asks to be. */
async function followRefreshes(site: Site, players: Visitor[], seconds: number) {
  const wait = (player: Visitor) => Number.parseInt(player.page.attribute("noscript meta", "content") ?? "9999", 10);
  const due = players.map(wait);
  for (let second = 1; second <= seconds; second++) {
    await site.clock.advance(1);
    for (const [index, player] of players.entries()) {
      if (second < due[index]) continue;
      await player.reload();
      due[index] = second + wait(player);
    }
  }
}

onBothDatabases((empty) => {
  describe("the placing clock", () => {
    test("starts the battle at zero, with the layout last seen", async () => {
      const site = await startSite(await empty());
      const { one } = await placing(site);
      await site.clock.advance(59);
      expect(await one.press("Set fleet", { fleet: FLEET })).toMatchObject({ phase: "placing", secondsLeft: 1 });
      await site.clock.advance(1);
      expect(await one.reload()).toMatchObject({ phase: "battle", secondsLeft: 30 });
      expect(one.page.cells("own", "ship").sort()).toEqual(shipCells().sort());
    });

    test("racing Ready makes one start", async () => {
      const site = await startSite(await empty());
      const { one, other, path } = await placing(site);
      const stream = await other.listen();
      await other.press("Ready");
      await site.clock.advance(59.75);
      const [page] = await Promise.all([one.press("Ready"), site.clock.advance(0.25)]);
      expect(page).toMatchObject({ status: 200, phase: "battle" });
      await fire((await one.reload()).turn === "you" ? one : other, "E5");
      await stream.next("at E5");
      expect(stream.updates.filter((update) => update.includes("won the draw"))).toHaveLength(1);
      expect(await authors(site, path)).toEqual(["player"]);
    });
  });

  describe("the shot clock", () => {
    test("fires for the player at zero, and auto-play then fires a second into each turn", async () => {
      const site = await startSite(await empty());
      const { first, second, path } = await battle(site);
      await site.clock.advance(29.75);
      expect(await authors(site, path)).toEqual([]);
      await site.clock.advance(0.25);
      expect((await first.reload()).text("h1")).toBe("Auto-play is on");

      await fire(second, "E5");
      await site.clock.advance(0.75);
      expect(await authors(site, path)).toEqual(["clock", "player"]);
      await site.clock.advance(0.25);
      expect(await authors(site, path)).toEqual(["clock", "player", "clock"]);
    });

    test.each(["Take back control", "firing"])("%s ends auto-play", async (way) => {
      const site = await startSite(await empty());
      const { first, second, path } = await battle(site);
      await site.clock.advance(30);
      await fire(second, "E5");
      await first.reload();
      if (way === "firing") {
        await fire(first, first.page.cells("enemy", "unknown")[0]);
        await fire(second, "E4");
      } else {
        await first.press(way);
      }
      await site.clock.advance(10);
      expect(await first.reload()).toMatchObject({ turn: "you", secondsLeft: 20 });
      expect((await authors(site, path)).filter((author) => author === "clock")).toHaveLength(1);
    });

    test("is not wound by Take back control when auto-play is off", async () => {
      const site = await startSite(await empty());
      const { first, path } = await battle(site);
      await site.clock.advance(20);
      await first.post(`${path}/control`);
      expect((await first.reload()).secondsLeft).toBe(10);
    });

    test("and a shot that arrive together make exactly one shot", async () => {
      const site = await startSite(await empty());
      const { path } = await battle(site);
      const { id, match, seatStates } = await site.stored(path);
      const playerId = (seatStates[match.turn].occupant as { id: string }).id;
      await site.clock.advance(29);
      site.clock.skip(1);
      const { play } = site.services().matches;
      await Promise.all([
        play(id, { type: "tick" }),
        play(id, { type: "fire", cell: "E5", turn: 0, playerId }),
        play(id, { type: "tick" }),
      ]);
      expect(await authors(site, path)).toHaveLength(1);
    });

    test("plays a match to its end for two who only watch", async () => {
      const site = await startSite(await empty(), {
        env: { PLACEMENT_SECONDS: "1", SHOT_SECONDS: "1", ABSENCE_SECONDS: "1" },
      });
      const { one, other, path } = await placing(site);
      await Promise.all([one.listen(), other.listen()]);
      await site.clock.advance(200);
      expect((await site.stored(path)).match.result?.reason).toBe("sunk");
    });
  });

  describe("absence", () => {
    const env = { SHOT_SECONDS: "600" };

    test("is told to the opponent, and is a loss after two minutes", async () => {
      const site = await startSite(await empty(), { env });
      const { first, second, path } = await battle(site);
      await second.reload();
      const stream = await first.listen();
      await site.clock.advance(22);
      await stream.next(`${nameOf(second)} is away.`);
      await site.clock.advance(98);
      expect((await site.stored(path)).match.phase).toBe("battle");
      await site.clock.advance(2);
      expect((await first.reload()).text("#words")).toBe(`You won${nameOf(second)} was away for too long.`);
    });

    test("that ends in time is forgiven, and the opponent is told that too", async () => {
      const site = await startSite(await empty(), { env });
      const { first, second } = await battle(site);
      await first.listen();
      await site.clock.advance(115);
      await second.listen();
      await site.clock.advance(60);
      expect((await first.reload()).text("#words")).toBe("Your turnYou won the draw and fire first.");
    });

    test("of both, even some seconds apart, abandons the match with no winner", async () => {
      const site = await startSite(await empty(), { env });
      const { second, path } = await battle(site);
      await site.clock.advance(10);
      await second.reload();
      await site.clock.advance(123);
      expect((await site.stored(path)).match.result).toEqual({ reason: "abandoned", winner: null });
    });

    test("is noticed when a page's stream stays open but its heartbeats go unanswered", async () => {
      const site = await startSite(await empty(), { env });
      const { first, second, path } = await battle(site);
      const [answering, silent] = await Promise.all(
        [first, second].map((player) => player.listen(path, { "Flotilla-Page": "1" })),
      );
      for (const _ of [1, 2]) {
        await site.clock.advance(15);
        await first.request(`${path}/state`);
      }
      await expect.poll(() => silent.closed).toBe(true);
      await site.clock.advance(7);
      await answering.next("is away");
    });

    test.each(["120", "10", "3"])(
      "never strikes a page with scripts off, with ABSENCE_SECONDS=%s",
      async (ABSENCE_SECONDS) => {
        const site = await startSite(await empty(), { env: { ...env, PLACEMENT_SECONDS: "20", ABSENCE_SECONDS } });
        const { one, other, path } = await placing(site);
        const watching = await site.visitor().listen(path);
        await followRefreshes(site, [one, other], 25 + Number(ABSENCE_SECONDS) * 1.2);
        expect([one.page.phase, other.page.phase]).toEqual(["battle", "battle"]);
        expect(watching.raw).not.toContain("is away");
      },
    );
  });

  describe("downtime", () => {
    test.each([60, 600])("of %d s is charged to nobody", async (seconds) => {
      const site = await startSite(await empty());
      const { first, path } = await battle(site);
      await site.clock.advance(12);
      await site.stop();
      site.clock.skip(seconds);
      await site.start();
      await site.clock.advance(2);
      expect(await first.reload()).toMatchObject({ turn: "you", secondsLeft: 16 });
      expect(await authors(site, path)).toEqual([]);
    });

    test("is given back once when two processes return together, before any command", async () => {
      const database = await empty();
      const site = await startSite(database);
      const twin = await startSite(database, { clock: site.clock });
      const { first, path } = await battle(site);
      await site.clock.advance(10);
      site.clock.skip(300);
      await Promise.all([site, twin].map((each) => each.services().matches.play(path.slice(3), { type: "tick" })));
      expect(await first.reload()).toMatchObject({ turn: "you", secondsLeft: 20 });
    });

    test("of one process is none while another runs", async () => {
      const database = await empty();
      const site = await startSite(database);
      await startSite(database, { clock: site.clock });
      const { first } = await battle(site);
      await site.stop();
      await site.clock.advance(10);
      await site.start();
      expect((await first.reload()).secondsLeft).toBe(20);
    });
  });
});
