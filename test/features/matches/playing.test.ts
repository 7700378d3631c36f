import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { fleetText } from "../../../src/engine/board/ship.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { moves } from "../../../src/features/matches/store/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { FLEET, fleet, NO_TOUCH, shipCells } from "../../support/fleets.ts";
import { battle, beginBattle, fire, nameOf, placing, playOut } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

const layoutOf = (player: Visitor) => player.page.attribute("#fleet", "value") as string;

onBothDatabases((empty) => {
  describe("placing", () => {
    test("starts with a legal layout, Shuffle draws another, and a reload finds it", async () => {
      const { one } = await placing(await startSite(await empty()));
      const dealt = layoutOf(one);
      expect([one.page.cells("own", "ship").length, one.page.cells("own", "water").length]).toEqual([17, 83]);
      await one.press("Shuffle");
      const shuffled = layoutOf(one);
      expect(fleetText(fleet(shuffled, NO_TOUCH))).not.toBe(dealt);
      await one.reload();
      expect(layoutOf(one)).toBe(shuffled);
    });

    test("moves and turns a ship through forms alone, and remembers which is picked", async () => {
      const { one } = await placing(await startSite(await empty()));
      await one.press("Set fleet", { fleet: FLEET });
      await one.press("E4", { ship: "4" });
      expect(layoutOf(one)).toBe("A1-A5 C1-F1 H3-H5 C7-E7 E4-E5");
      await one.press("Rotate");
      expect(layoutOf(one)).toBe("A1-A5 C1-F1 H3-H5 C7-E7 E4-F4");
      expect(await one.press("B3")).toMatchObject({
        status: 422,
        message: "B3-C3 touches A1-A5, and ships can’t touch.",
      });
    });

    test("a bad fleet gets a message, keeps what was typed as text, and changes nothing", async () => {
      const site = await startSite(await empty());
      const { one, path } = await placing(site);
      const before = await site.stored(path);
      const typed = '"><script>x</script>';
      const page = await one.press("Set fleet", { fleet: typed });
      expect(page).toMatchObject({ status: 422, phase: "placing", message: expect.stringContaining("is not a ship") });
      expect(page.attribute("#fleet", "value")).toBe(typed);
      expect(page.attribute("[autofocus]", "id"), "the page opens at the message").toBe("fleet");
      expect(page.html).not.toMatch(/<script>x/i);
      expect(await site.stored(path)).toEqual(before);
    });

    test("both sides changing at once lose nothing", async () => {
      const site = await startSite(await empty());
      const { one, other, path } = await placing(site);
      const mirrored = "J1-J5 E1-H1 C3-C5 F7-H7 A9-A10";
      await Promise.all([one.press("Set fleet", { fleet: FLEET }), other.press("Set fleet", { fleet: mirrored })]);
      expect((await site.stored(path)).match.seas.map((sea) => fleetText(sea.fleet))).toEqual([FLEET, mirrored]);
    });

    test("Ready pressed twice by both at once starts one battle, and the page says who fires first", async () => {
      const site = await startSite(await empty());
      const { one, other, path } = await placing(site);
      const { version } = await site.stored(path);
      const pages = await Promise.all([one, other, one, other].map((player) => player.press("Ready")));
      expect(pages.map((page) => page.status)).toEqual([200, 200, 200, 200]);
      expect((await site.stored(path)).version).toBe(version + 2);
      const [first, second] = (await one.reload()).turn === "you" ? [one, other] : [other, one];
      expect((await first.reload()).text("#words p")).toBe("You won the draw and fire first.");
      expect((await second.reload()).text("#words p")).toBe(`${nameOf(first)} won the draw and fires first.`);
    });

    test("a page left over from placing cannot move ships in battle", async () => {
      const { one, other } = await placing(await startSite(await empty()));
      const old = one.page;
      await beginBattle(one, other);
      expect(await one.press("Shuffle", {}, old)).toMatchObject({ status: 409, phase: "battle" });
      expect(one.page.cells("own", "ship").sort()).toEqual(shipCells().sort());
    });
  });

  describe("firing", () => {
    test("shows the outcome to both, with the last shot framed and the ship named only to its owner", async () => {
      const { first, second } = await battle(await startSite(await empty()));
      const page = await fire(first, "D1");
      expect(page).toMatchObject({ turn: "them", secondsLeft: 30 });
      expect(page.attribute("[data-sea=enemy] [data-last]", "aria-label")).toBe("D1, hit");
      expect(page.text("#words p")).toBe("You hit a ship at D1.");
      expect((await second.reload()).text("#words p")).toBe(`${nameOf(first)} hit your cruiser at D1.`);
      expect(second.page.text("title")).toBe("Your turn · Flotilla");
    });

    test("names a sunk ship, strikes it off the list, and clears around it in both seas", async () => {
      const { first, second } = await battle(await startSite(await empty()));
      await fire(first, "J9");
      await fire(second, "E5");
      const page = await first.reload().then(() => first.press("Fire", { cell: " 10j " }));
      expect(page.text("#words p")).toBe("You sank their patrol boat at J10.");
      expect(page.text("#enemy-fleet .gone")).toBe("Patrol boat, sunk");
      expect(page.cells("enemy", "clear")).toEqual(["I8", "J8", "I9", "I10"]);
      expect((await second.reload()).cells("own", "clear")).toEqual(["I8", "J8", "I9", "I10"]);
    });

    test("each refusal gets a message and the present board, and changes nothing", async () => {
      const site = await startSite(await empty());
      const { first, second, path } = await battle(site);
      const stale = first.page;
      await fire(first, "A1");
      await fire(second, "E5");
      await first.reload();
      const before = await site.stored(path);
      const refused = [
        await second.press("A1"),
        await first.press("A2", {}, stale),
        await first.press("A1"),
        await first.press("Fire", { cell: "K11" }),
        await first.press("Fire", { cell: "\u0000?" }),
        await first.press("Fire", { cell: "" }),
        await first.press("A2", { turn: "soon" }),
      ];
      expect(refused.map((page) => [page.status, page.message])).toEqual([
        [409, "It isn’t your turn yet."],
        [409, expect.stringContaining("The match had moved on")],
        [409, "A1 has already been fired at."],
        [422, "K11 is off the sea."],
        [422, expect.stringContaining("“?” is not a cell")],
        [422, "Type a cell to fire at, such as E5."],
        [409, expect.stringContaining("The match had moved on")],
      ]);
      for (const page of refused.slice(1)) expect([page.turn, page.cells("enemy", "hit")]).toEqual(["you", ["A1"]]);
      expect((await site.stored(path)).version).toBe(before.version);
    });

    test("of many shots for one turn, one lands", async () => {
      const site = await startSite(await empty());
      const { first } = await battle(site);
      await Promise.all(["A1", "A1", "A2", "B7", "C1"].map((cell) => first.press(cell)));
      expect(await site.db.select().from(moves)).toMatchObject([{ number: 0, author: "player", at: site.clock.now() }]);
    });
  });

  describe("the end", () => {
    test("shows the result, the figures, and the loser where the ships were", async () => {
      const { first, second } = await battle(await startSite(await empty()));
      await playOut(first, second);
      expect([first.page.result, second.page.result]).toEqual(["won", "lost"]);
      expect(first.page.text("#words p")).toBe("You sank their whole fleet in 17 shots.");
      expect([...first.page.document.querySelectorAll(".figures tbody td")].map((td) => td.textContent).join()).toBe(
        "17,17,100%,5,16,0,0%,0",
      );
      expect(second.page.cells("enemy", "ship").sort()).toEqual(shipCells().sort());
    });

    test("Leave asks once, and is then a loss", async () => {
      const { first, second } = await battle(await startSite(await empty()));
      expect((await first.press("Leave")).phase).toBe("battle");
      expect(first.page.text("dialog[open] h2")).toBe("Leave this match?");
      expect((await first.press("Leave")).result).toBe("lost");
      expect((await second.reload()).text("#words")).toBe(`You won${nameOf(first)} left the match.`);
    });

    test("runs its steps once, and a step that fails leaves the match running", async () => {
      const ended: string[] = [];
      let fails = true;
      const step = async (_: unknown, online: { id: string }) => {
        if (fails) throw new Error("The step failed");
        ended.push(online.id);
      };
      const site = await startSite(await empty(), { endSteps: [step], expectErrors: true });
      const { one, other, path } = await placing(site);
      const leave = (player: Visitor) => player.post(`${path}/leave`, { confirmed: "1" });
      expect((await leave(one)).status).toBe(500);
      expect((await site.stored(path)).match.phase).toBe("placing");
      fails = false;
      await Promise.all([leave(one), leave(other)]);
      expect(ended).toEqual([path.slice(3)]);
    });

    test("a rematch offer survives a reload, and the rematch keeps the rules and counts the series", async () => {
      const site = await startSite(await empty());
      const { first, second, path } = await battle(site);
      await playOut(first, second);
      await first.press("Rematch");
      expect((await second.reload()).text("#next-match p")).toBe(`Series 0–1 ${nameOf(first)} wants a rematch.`);
      const rematch = await second.press("Rematch");
      expect(rematch.phase).toBe("placing");
      expect(await site.stored(rematch.path)).toMatchObject({ kind: "rematch", match: { rules: NO_TOUCH } });

      const refreshTo = first.page.attribute("meta[http-equiv=refresh]", "content")?.split("url=")[1];
      expect((await first.open(refreshTo)).path).toBe(rematch.path);
      await second.post(`${rematch.path}/leave`, { confirmed: "1" });
      expect((await first.reload()).text("#next-match b")).toBe("Series 2–0");
      expect((await first.open(path)).result, "the old match can still be looked at").toBe("won");
    });

    test("both pressing Rematch at once makes one new match", async () => {
      const site = await startSite(await empty());
      const { one, other, path } = await placing(site);
      await one.post(`${path}/leave`, { confirmed: "1" });
      await Promise.all([one, other, one, other].map((player) => player.post(`${path}/rematch`)));
      const { nextId, seatStates } = await site.stored(path);
      const running = await site.services().matches.runningFor((seatStates[0].occupant as { id: string }).id, 5);
      expect(running.map(({ id }) => id)).toEqual([nextId]);
    });

    test("a match outlives a deleted player", async () => {
      const site = await startSite(await empty());
      const { one, other, path } = await placing(site);
      await other.post(`${path}/leave`, { confirmed: "1" });
      await site.db.delete(players).where(eq(players.name, nameOf(other)));
      expect((await one.reload()).text("#words p")).toBe("Deleted player left the match.");
      expect((await one.post(`${path}/rematch`)).message).toBe("There is nobody here to play again.");
    });
  });
});
