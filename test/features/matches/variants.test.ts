import { describe, expect, test } from "vitest";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { cellsAndWater, fleet, rulesOf, TEN_SHIPS } from "../../support/fleets.ts";
import { atHome, joinRoom, openRoom, roomBattle, volley } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const aimedOn = (page: Page) =>
  [...page.document.querySelectorAll("[aria-pressed=true]")].map((cell) => cell.getAttribute("data-cell"));

onBothDatabases((empty) => {
  test("a salvo's aims are kept, cost no time, and stand when the clock picks the rest", async () => {
    const site = await startSite(await empty());
    const { first } = await roomBattle(site, { variant: "salvo" });
    expect(first.page.secondsLeft).toBe(60);
    expect(first.page.text(".rules-list")).toMatch(/to place, .* a salvo/);
    await site.clock.advance(20);
    for (const cell of ["A1", "B9", "E5", "B9"]) await first.press(cell);
    await site.stop();
    await site.start();
    const page = await first.reload();
    expect([aimedOn(page), page.text("#aimed"), page.secondsLeft]).toEqual([["A1", "E5"], "Aimed 2 of 5", 40]);
    expect((await first.press("Fire")).message).toBe("Aim at 3 more cells, then fire.");

    await site.clock.advance(40);
    const after = await first.reload();
    const fired = ["miss", "hit", "sunk"].flatMap((state) => after.cells("enemy", state));
    expect(fired).toHaveLength(5);
    expect(fired).toEqual(expect.arrayContaining(["A1", "E5"]));
    expect([after.text("h1"), aimedOn(after)]).toEqual(["Auto-play is on", []]);
  });

  test("a duel has no placing and no own sea, waits for both to arrive, and can be drawn", async () => {
    const site = await startSite(await empty());
    const { host, path, link } = await openRoom(site, { variant: "fair-duel" });
    const guest = await joinRoom(site, link);
    expect([guest.page.phase, guest.page.text("[data-sea=own]")]).toEqual(["battle", undefined]);
    await site.clock.advance(40);
    expect((await site.stored(path)).startedAt).toBeNull();
    await host.reload();
    await site.clock.advance(1);
    expect((await host.reload()).secondsLeft).toBeGreaterThan(28);

    const { seas, first } = (await site.stored(path)).match;
    const [hostHits, guestHits] = [1, 0].map((seat) => cellsAndWater(seas[seat].fleet).hulls);
    if (first === 0) await volley({ first: host, second: guest, path }, hostHits, guestHits);
    else await volley({ first: guest, second: host, path }, guestHits, hostHits);
    const page = await host.reload();
    expect([page.result, page.text("h1"), page.cells("own", "sunk").length]).toEqual(["drawn", "A draw", 17]);
    expect((await host.request(`${path}/record`)).html).toMatch(/variant fair-duel\n.*result - sunk\n$/s);
    expect((await host.request(`${path}/replay?shot=${9 + first}`)).text("#shot-words p")).toMatch(
      /^You sank the carrier/,
    );
    expect((await host.request("/matches")).text("#own-list")).toContain("Both sank it in one round");
    await host.press("Rematch");
    await guest.reload();
    expect((await guest.press("Rematch")).phase).toBe("battle");
  });
});

describe("a room", () => {
  const empty = useDatabase();

  test("of salvo plays through forms, and has its replay, record and review", async () => {
    const site = await startSite(await empty());
    const { first, second, path } = await roomBattle(site, { variant: "salvo" });
    for (const cell of ["J9", "J10", "I9", "A1", "A2"]) await first.press(cell);
    expect((await first.press("Fire")).text("#words p")).toBe("You hit with 4 of 5. Sunk: patrol boat.");
    expect((await second.reload()).text("h1")).toBe("Your turn: 4 shots");
    const turns = ["A7 A8 A9 A10", "A3 A4 A5 C1 D1", "B9 B10 C9", "E1 F1 H3 H4 H5", "D9", "C7 D7 E7 G9 G10"];
    for (const [turn, cell] of turns.entries()) {
      const player = turn % 2 ? first : second;
      await player.reload();
      expect((await player.press("Fire", { cell })).message).toBe("");
    }
    expect(first.page.result).toBe("won");
    expect((await first.request(`${path}/record`)).html).toContain(":J9x,J10#,I9,A1x,A2x ");
    const third = await first.request(`${path}/replay?shot=3`);
    expect([third.text("#shot-words p"), third.cells("enemy", "miss")]).toEqual(["You missed at I9.", ["I9"]]);
    expect((await first.request(`${path}/review`)).status).toBe(200);
  });

  test("of ten ships names and draws each of them", async () => {
    const site = await startSite(await empty());
    const scene = await roomBattle(site, { variant: "ten-ships" }, TEN_SHIPS);
    const { hulls, water } = cellsAndWater(fleet(TEN_SHIPS, rulesOf("ten-ships")));
    await volley(scene, hulls.slice(-1), []);
    expect((await scene.first.reload()).text("#words p")).toBe("You sank their launch at J10.");
    await volley({ ...scene, first: scene.second, second: scene.first }, water.slice(0, 19), hulls);
    const page = await scene.first.reload();
    expect([page.result, page.document.querySelectorAll("#enemy-hulls .wreck").length]).toEqual(["won", 10]);
    const review = await scene.first.request(`${scene.path}/review?test=0`);
    expect(review.text(".fleet-test ul")).toContain("Launch J10");
  });

  test.each([
    ["quick", "classic", { placementSeconds: 60, shotSeconds: 10, absenceSeconds: 120 }],
    ["relaxed", "classic", { placementSeconds: 300, shotSeconds: 300, absenceSeconds: 900 }],
    ["quick", "salvo", { placementSeconds: 60, shotSeconds: 20, absenceSeconds: 120 }],
  ])("with %s clocks in %s", async (clocks, variant, expected) => {
    const site = await startSite(await empty());
    expect((await site.stored((await openRoom(site, { clocks, variant })).path)).clocks).toEqual(expected);
  });

  test.each([
    [{ variant: "salvo", fireAgain: "on" }, 422, "A salvo can’t fire again"],
    [{ variant: "fair-duel", fireAgain: "on" }, 422, "A fair duel can’t fire again"],
    [{ variant: "chess" }, 400, "That form could not be read"],
  ])("of %o is refused with its reason, and makes no guest", async (fields, status, reason) => {
    const visitor = await atHome(await startSite(await empty()));
    const page = await visitor.press("Create room", fields);
    expect([page.status, page.text("h1"), visitor.cookies.size]).toEqual([status, reason, 0]);
  });
});
