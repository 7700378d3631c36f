import { expect, test } from "vitest";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { FLEET, shipCells } from "../../support/fleets.ts";
import { hideForDay } from "../../support/hunts.ts";
import { type Site, startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

const LOS_ANGELES = "America/Los_Angeles";
const AUCKLAND = "Pacific/Auckland";

/** Moves on to a time in January 2100, such as "04T17:40-08:00". The 4th is a Monday. */
const goTo = (site: Site, time: string) => site.idle((Date.parse(`2100-01-${time}`) - site.clock.now()) / 1000);

async function start(empty, time: string) {
  const site = await startSite(await empty());
  await goTo(site, time);
  for (const day of [3, 4, 5, 6, 7, 8]) await hideForDay(site, `2100-01-0${day}`);
  return site;
}

/** Sinks the fleet of whichever day it is in the zone, and gives that day of the month. */
async function hunt(player: Visitor, zone?: string) {
  let location: string;
  for (const cell of shipCells())
    location = (await player.post("/daily/shots", { cell, zone })).headers.get("Location");
  return Number(location.slice(-2));
}

const streakOf = async (player: Visitor) => (await player.open("/daily")).text("#streak");

onBothDatabases((empty) => {
  test("hunts on Monday morning and Tuesday evening in Los Angeles make a streak of 2", async () => {
    const site = await start(empty, "04T08:00-08:00");
    const player = site.visitor();
    expect(await hunt(player, LOS_ANGELES)).toBe(4);
    await goTo(site, "05T18:00-08:00");
    expect(await hunt(player, LOS_ANGELES)).toBe(5);
    expect(await streakOf(player)).toBe("Streak: 2 days");
    expect(player.page.text(".next")).toBe("A new fleet hides at midnight.");
    await goTo(site, "06T23:59-08:00");
    expect(await streakOf(player)).toBe("Streak: 2 days");
    await goTo(site, "07T00:00-08:00");
    expect(await streakOf(player)).toBeUndefined();
  });

  test("a date has one fleet everywhere, and its spread counts who was here before it by their own calendar", async () => {
    const site = await start(empty, "05T08:00+13:00");
    const [newcomer, regular] = [site.visitor(), site.visitor()];
    expect(await hunt(newcomer, AUCKLAND)).toBe(5);
    await goTo(site, "04T20:00-08:00");
    await regular.post("/daily/shots", { cell: "B9", zone: LOS_ANGELES });
    await goTo(site, "05T20:00-08:00");
    await regular.post("/daily/shots", { cell: "B9" });
    expect(await hunt(regular)).toBe(5);
    expect((await regular.open("/daily")).attribute("#spread", "aria-label")).toBe("1 score, from 18 to 18 shots");
  });
});

const empty = useDatabase();

test("a change of zone runs ahead of the calendar once, and never goes back to an earlier date", async () => {
  const site = await start(empty, "04T12:00Z");
  const player = site.visitor();
  expect(await hunt(player, AUCKLAND)).toBe(5);
  expect((await player.post("/daily/shots", { cell: "B9", zone: LOS_ANGELES })).status).toBe(409);
  expect((await player.post("/daily/shots", { cell: "B9", day: "2100-01-04" })).status).toBe(409);
  expect([await streakOf(player), player.page.text(".next")]).toEqual(["Streak: 1 day", undefined]);
  await goTo(site, "06T08:00-08:00");
  expect([await hunt(player), await streakOf(player)]).toEqual([6, "Streak: 2 days"]);
});

test("a date opens for practice only once it has ended everywhere, and not before it begins for the player", async () => {
  const site = await start(empty, "05T11:59Z");
  const player = site.visitor();
  const early = await player.open("/daily/2100-01-04");
  expect([early.status, early.text("h1")]).toEqual([409, "That day isn’t over everywhere"]);
  expect((await player.post("/daily/shots", { cell: "A1", day: "2100-01-04" })).status).toBe(409);
  expect((await player.request("/daily/2100-01-06")).status).toBe(404);
  expect((await player.open("/daily")).html).not.toContain('href="/daily/2100-01-04"');
  expect(player.cookie).toBe("");
  await goTo(site, "05T12:00Z");
  expect((await player.open("/daily")).html).toContain('href="/daily/2100-01-04"');
  expect((await player.open("/daily/2100-01-04")).text("h1")).toBe("Practice hunt");
});

test("a streak made by UTC goes on in the player's zone, whose calendar then skips a date", async () => {
  const site = await start(empty, "04T08:00+13:00");
  const player = site.visitor();
  expect(await hunt(player, "Nowhere/Known")).toBe(3);
  await goTo(site, "05T08:00+13:00");
  expect([await hunt(player), await streakOf(player)]).toEqual([4, "Streak: 2 days"]);
  expect(player.page.text(".next")).toBe("A new fleet hides at midnight, UTC.");
  await goTo(site, "06T08:00+13:00");
  await player.post("/zone", { zone: AUCKLAND });
  expect(await streakOf(player)).toBe("Streak: 2 days");
  expect([await hunt(player), await streakOf(player)]).toEqual([6, "Streak: 3 days"]);
  await player.post("/zone", { zone: LOS_ANGELES });
  expect(await streakOf(player)).toBe("Streak: 3 days");
  await goTo(site, "08T08:00+13:00");
  expect([await hunt(player, AUCKLAND), await streakOf(player)]).toEqual([8, "Streak: 1 day"]);
});

test("at 17:40 on 4 January in Los Angeles, every page dates what happens 4 January", async () => {
  const site = await start(empty, "04T17:40-08:00");
  const player = site.visitor();
  const challenge = (await player.post("/challenges")).headers.get("Location");
  await player.post(`${challenge}/fleet`, { fleet: FLEET });
  await player.post(`${challenge}/ready`, { zone: LOS_ANGELES });
  const match = (await player.post("/bot", { level: "beginner" })).headers.get("Location");
  await player.post(`${match}/ready`);
  await player.post(`${match}/leave`, { confirmed: "1" });
  await player.post("/shop/check-in");
  await player.post("/shop/buy", { item: "deckhand" });
  for (const path of ["/", "/challenges", "/matches", "/shop/history", "/daily"]) {
    const text = (await player.open(path)).text("main");
    expect([path, text.includes("4 Jan 2100"), text.includes("5 Jan 2100")]).toEqual([path, true, false]);
  }
});

test("/zone keeps a player's zone as it was sent, ignores an unknown one, and makes no guest", async () => {
  const player = (await startSite(await empty())).visitor();
  const known = async () => (await player.open("/")).attribute("html", "data-zone");
  expect([(await player.post("/zone", { zone: AUCKLAND })).status, player.cookie, await known()]).toEqual([
    204,
    "",
    undefined,
  ]);
  await player.post("/account/name", { name: "Traveller" });
  expect(await known()).toBe("UTC");
  for (const zone of ["Asia/Kolkata", "Nowhere/Known", ""]) await player.post("/zone", { zone });
  expect(await known()).toBe("Asia/Kolkata");
});
