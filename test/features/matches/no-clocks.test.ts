import { expect, test, vi } from "vitest";
import { onBothDatabases } from "../../support/databases.ts";
import { FLEET, WATER } from "../../support/fleets.ts";
import { type Site, startSite } from "../../support/site.ts";

const MONTH = 30 * 24 * 3600;

async function untimed(site: Site) {
  const player = site.visitor();
  const path = (await player.post("/bot", { level: "beginner", clocks: "none" })).headers.get("Location") as string;
  await player.open(path);
  await site.clock.advance(1);
  return { player, path };
}

async function inBattle(site: Site) {
  const { player, path } = await untimed(site);
  await player.press("Ready", { layout: FLEET });
  await site.clock.advance(1);
  return { player, path };
}

onBothDatabases((empty) => {
  test("a bot match with no clocks waits a month for the fleet, and another for a shot", async () => {
    const site = await startSite(await empty());
    const { player } = await untimed(site);
    for (const [phase, press] of [
      ["placing", "Ready"],
      ["battle", WATER[0]],
    ]) {
      await site.idle(MONTH);
      await site.clock.advance(5);
      const page = await player.reload();
      expect(page.phase).toBe(phase);
      expect(page.html).not.toMatch(/id="clock"|http-equiv="refresh"|30 seconds/);
      expect((await player.press(press)).status).toBe(200);
      await site.clock.advance(1);
    }
    const { match, flags } = await site.stored(player.page.path);
    expect(match.moves.slice(-2).map(({ author }) => author)).toEqual(["player", "bot"]);
    expect(flags[0]).toMatchObject({ auto: false, away: false });
  });

  test("at rest it is not swept, and downtime does not rewrite it", async () => {
    const site = await startSite(await empty());
    const { path } = await inBattle(site);
    await site.clock.advance(30);
    const resting = await site.stored(path);
    expect([resting.deadline, ...resting.seatStates.map(({ dueAt }) => dueAt)]).toEqual([null, null, null]);
    await site.stop();
    site.clock.skip(3600);
    await site.start();
    const updates = vi.spyOn(site.db, "update");
    await site.clock.advance(30);
    expect(updates).not.toHaveBeenCalled();
    updates.mockRestore();
    expect(await site.stored(path)).toEqual(resting);
  });

  test("its rematch has no clocks either, and a match without the field keeps them", async () => {
    const site = await startSite(await empty());
    const { player, path } = await inBattle(site);
    await player.post(`${path}/leave`, { confirmed: "1" });
    await player.reload();
    await player.press("Rematch");
    await site.clock.advance(1);
    expect((await player.reload()).secondsLeft).toBeNaN();

    await player.post("/bot", { level: "beginner", clocks: "none" });
    await player.open((await player.post("/bot", { level: "beginner" })).headers.get("Location") as string);
    await site.clock.advance(1);
    expect((await player.reload()).secondsLeft).toBe(59.25);
  });
});
