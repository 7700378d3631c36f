import { expect, test } from "vitest";
import { onBothDatabases } from "../../support/databases.ts";
import { atHome, placing } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

const ASKED = "A player is here";
const headline = async (player: Visitor) => (await player.reload()).text("#words h1");

async function takingABot(site: Site, fields = {}) {
  const player = await atHome(site);
  await player.press("Quick match");
  await site.clock.advance(10);
  await player.reload();
  await player.press("Master", fields);
  await player.press("Ready");
  await site.clock.advance(1);
  return player;
}

/** Someone presses Quick match, and keeps the page open. */
async function arriving(site: Site) {
  const comer = await atHome(site);
  await comer.press("Quick match");
  await (await comer.listen()).next();
  return comer;
}

onBothDatabases((empty) => {
  test("with nobody else around, Quick match says so and offers a bot at once", async () => {
    const site = await startSite(await empty());
    const { page } = await arriving(site);
    expect([page.text("#words h1"), Boolean(page.button("Master"))]).toEqual(["Nobody else is here yet", true]);
    expect((await arriving(site)).page.phase, "two who are both waiting are seated at once").toBe("placing");
    const third = (await arriving(site)).page;
    expect([third.text("#words h1"), third.button("Master")]).toEqual(["Looking for an opponent", undefined]);
  });

  test("a player who stayed available is asked, plays the person, and finds the bot match as it was", async () => {
    const site = await startSite(await empty());
    const player = await takingABot(site);
    const botMatch = player.page.path;
    const stream = await player.listen();
    const comer = await arriving(site);
    expect(comer.page.text("#words h1")).toBe("Looking for an opponent");
    expect(await stream.next(ASKED)).toContain('data-remaining="15000"');
    expect((await site.visitor().open(botMatch)).html).not.toContain(ASKED);
    expect((await site.visitor().post(`${botMatch}/accept`)).status).toBe(403);

    await site.clock.advance(14);
    const asked = await player.reload();
    const before = (await site.stored(botMatch)).match;
    const pages = await Promise.all([1, 2].map(() => player.press("Play them", {}, asked)));
    expect(pages.map(({ path, phase }) => [path, phase])).toEqual(Array(2).fill([comer.page.path, "placing"]));
    expect(player.page.text("#own-note")).toMatch(/1500.*1500/);

    await comer.post(`${comer.page.path}/leave`, { confirmed: "1" });
    await site.clock.advance(300);
    expect((await player.reload()).attribute("#ending .primary", "href")).toBe(botMatch);
    expect((await site.stored(botMatch)).match).toEqual(before);
  });

  test("after 15 s the next player is asked, and a late yes is refused", async () => {
    const site = await startSite(await empty());
    const earlier = await takingABot(site);
    // The second one's own wait asks the first, who lets it pass until it is taken back.
    const later = await takingABot(site);
    await site.clock.advance(1);
    await arriving(site);
    expect([await headline(later), await headline(earlier)].map((words) => words === ASKED)).toEqual([true, false]);
    const asked = later.page;
    await site.clock.advance(16);
    expect([await headline(later), await headline(earlier)].map((words) => words === ASKED)).toEqual([false, true]);
    const refused = await later.press("Play them", {}, asked);
    expect([refused.status, refused.message]).toEqual([409, "That player is no longer waiting."]);
  });

  test("the question goes when the person does, and No ends the asking", async () => {
    const site = await startSite(await empty());
    const player = await takingABot(site);
    await (await arriving(site)).press("Cancel");
    await site.clock.advance(1);
    expect(await headline(player)).not.toBe(ASKED);

    await arriving(site);
    await player.reload();
    await player.press("No");
    await site.clock.advance(2);
    expect(await headline(player)).not.toBe(ASKED);
  });

  test("a player who did not stay available is not asked", async () => {
    const site = await startSite(await empty());
    const player = await takingABot(site, { available: undefined });
    await arriving(site);
    await site.clock.advance(2);
    expect(await headline(player)).not.toBe(ASKED);
  });

  test("a player on standby who has closed the page is not asked, and leaves a newcomer alone", async () => {
    const site = await startSite(await empty());
    const player = await takingABot(site);
    await site.clock.advance(35);
    const comer = await arriving(site);
    expect(comer.page.text("#words h1")).toBe("Nobody else is here yet");
    await site.clock.advance(2);
    expect((await site.stored(player.page.path)).flags[0].askedUntil).toBeUndefined();

    await player.reload();
    await site.clock.advance(2);
    expect(await headline(player), "back on the page, they are asked").toBe(ASKED);
  });

  test("standby goes on into the rematch, and a match that ends during the question leads to the person", async () => {
    const site = await startSite(await empty());
    const player = await takingABot(site);
    await player.post(`${player.page.path}/leave`, { confirmed: "1" });
    await player.reload();
    await player.press("Rematch");
    await player.open(`${player.page.path}?follow`);
    await site.clock.advance(1);
    const comer = await arriving(site);
    expect([await headline(player), player.page.phase]).toEqual([ASKED, "placing"]);

    await player.post(`${player.page.path}/leave`, { confirmed: "1" });
    expect((await player.reload()).text("#ending .primary")).toBe("New opponent");
    expect((await player.press("New opponent")).path).toBe(comer.page.path);
  });

  test("with scripts off, a page on standby reloads only when a question runs out", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    await player.open((await player.post("/bot", { level: "master", available: "true" })).headers.get("Location"));
    const refresh = async () => /http-equiv="refresh" content="(\d+)/.exec((await player.reload()).html)?.[1];
    await site.clock.advance(1);
    expect(await refresh()).toBeUndefined();
    await arriving(site);
    expect(await refresh()).toBe("16");
  });

  test("a player counts once, with two pages or two matches, and is no company for themself", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    for (const level of ["beginner", "master"]) {
      await player.open((await player.post("/bot", { level, clocks: "none" })).headers.get("Location"));
      await (await player.listen()).next();
    }
    await site.clock.advance(20);
    expect((await site.visitor().open("/")).text("#playing")).toBe("1 playing now");
    await player.open("/");
    expect((await player.press("Quick match")).text("#words h1")).toBe("Nobody else is here yet");
  });

  test("home counts the people who are playing, against bots too, and no longer once they have gone", async () => {
    const site = await startSite(await empty());
    const playing = async () => (await site.visitor().open("/")).text("#playing");
    expect(await playing()).toBe("Calm seas. Be the first to sail.");
    const player = site.visitor();
    await player.open("/bot");
    await player.press("Play the bot", { variant: "salvo" });
    expect((await site.stored(player.page.path)).match.rules).toMatchObject({ variant: "salvo", noTouch: true });
    const stream = await player.listen();
    await stream.next();
    await placing(site);
    await site.clock.advance(2);
    expect(await playing()).toBe("3 playing now");
    stream.close();
    await expect.poll(() => site.clock.advance(20).then(playing)).toBe("Calm seas. Be the first to sail.");
  });
});
