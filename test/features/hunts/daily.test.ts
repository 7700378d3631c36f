import { describe, expect, test } from "vitest";
import { parOf } from "../../../src/analysis/trials.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { daysBefore } from "../../../src/features/hunts/days.ts";
import { streakOf } from "../../../src/features/hunts/streak.ts";
import { hiddenFleets, hunts } from "../../../src/features/hunts/tables.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { FLEET, fleet, NO_TOUCH, shipCells, WATER } from "../../support/fleets.ts";
import { DAY_SECONDS, fireAll, hideForDay, nextNoon, storedFleet, untilPar } from "../../support/hunts.ts";
import { startSite } from "../../support/site.ts";

const SHOTS = "/daily/shots";

onBothDatabases((empty) => {
  test("a hunt is played with scripts off, once, and its result counts only players from before that day", async () => {
    const site = await startSite(await empty());
    const regular = site.visitor();
    await regular.post("/challenges");
    const day = await nextNoon(site);
    await hideForDay(site, day);
    await regular.open("/daily");
    expect((await regular.press("A7")).cells("enemy", "miss")).toEqual(["A7"]);
    await fireAll(regular, SHOTS);
    await untilPar(site, day);

    const newcomer = site.visitor();
    await newcomer.open("/daily");
    expect((await newcomer.press("Fire", { cell: "K1" })).message).toBe("K1 is off the sea.");
    expect(newcomer.page.attribute("#cell", "value")).toBe("K1");
    expect(await site.db.$count(players)).toBe(1);
    expect((await newcomer.press("Fire", { cell: "1a" })).cells("enemy", "hit")).toEqual(["A1"]);
    expect(await site.db.$count(players)).toBe(2);
    await fireAll(newcomer, SHOTS, shipCells().slice(1));

    const page = await newcomer.open("/daily");
    const par = parOf({ rules: NO_TOUCH, fleet: fleet() });
    expect([page.phase, page.result, page.text("h1")]).toEqual(["over", "won", "Sunk in 17 shots"]);
    expect(page.text("#words p")).toBe(`${par - 17} shots under par.`);
    expect(page.text("[data-figure=aim]")).toMatch(/^\d+%$/);
    expect(Number(page.text("[data-figure=luck]"))).toBeGreaterThan(5);
    expect(page.text("#streak")).toBe("Streak: 1 day");
    expect(page.attribute("#spread", "aria-label")).toBe("1 score, from 18 to 18 shots");
    expect(page.text("#invitation")).toContain(`17 shots, ${par - 17} under par`);
    expect(page.text("#invitation")).not.toMatch(/\b[A-J](10|\d)\b/);
    expect((await newcomer.request("/")).coins).toBe(0);

    const again = await newcomer.post(SHOTS, { cell: WATER[0] });
    expect([again.status, again.message]).toEqual([409, "This hunt is over."]);
  });

  test("two processes draw one fleet for the day, and of raced shots one is fired", async () => {
    const database = await empty();
    const one = await startSite(database, { seed: 1 });
    const other = await startSite(database, { seed: 2, clock: one.clock });
    const day = await nextNoon(one);
    const hunters = [one, other, one, other].map((site) => site.visitor());
    await Promise.all(hunters.map((hunter) => hunter.post(SHOTS, { cell: "E5", turn: "0" })));
    expect(await database.db.$count(hiddenFleets)).toBe(1);
    const drawn = (await storedFleet(one, day)).fleet;
    expect(fleet(drawn, NO_TOUCH)).toHaveLength(5);
    const state = shipCells(drawn).includes("E5") ? "hit" : "miss";
    for (const hunter of hunters) expect((await hunter.open("/daily")).cells("enemy", state)).toEqual(["E5"]);

    const [here, there] = hunters;
    there.cookies.set("flotilla", here.cookies.get("flotilla"));
    const cells = ["A1", "A1", "J1", "A10", "J10", "J10"];
    const raced = await Promise.all(cells.map((cell, at) => (at % 2 ? here : there).post(SHOTS, { cell, turn: "1" })));
    expect(raced.map(({ status }) => status).sort()).toEqual([303, 409, 409, 409, 409, 409]);
    expect((await here.open("/daily")).cells("enemy", "unknown")).toHaveLength(98);

    // A newcomer's double click has no cookie either time.
    const fresh = await one.visitor().open("/daily");
    await Promise.all([one, other].map((site) => site.visitor().press("B2", {}, fresh)));
    expect([await database.db.$count(players), await database.db.$count(hunts)]).toEqual([5, 5]);
  });
});

describe("on one database", () => {
  const empty = useDatabase();

  test("midnight leaves a hunt with its day, and a first shot from an older page goes to the new day", async () => {
    const site = await startSite(await empty());
    const day = await nextNoon(site);
    const next = daysBefore(day, -1);
    await hideForDay(site, day);
    await hideForDay(site, next, "A10-E10 G10-J10 A8-C8 E8-G8 I8-J8");
    await site.idle(DAY_SECONDS / 2 - 1);
    const [early, late] = [site.visitor(), site.visitor()];
    for (const hunter of [early, late]) await hunter.open("/daily");
    await early.press("A1");
    await site.idle(2);

    expect((await early.press("A2")).cells("enemy", "hit")).toEqual(["A1", "A2"]);
    expect((await early.open("/daily")).text(".about")).toContain("A new day has begun");
    const begun = await late.press("A10");
    expect([begun.path, begun.text("h1"), begun.cells("enemy", "hit")]).toEqual([
      `/daily/${next}`,
      "Daily hunt",
      ["A10"],
    ]);

    await site.idle(2 * 3600);
    const later = await early.open("/daily");
    expect(later.cells("enemy", "unknown")).toHaveLength(100);
    expect(later.text(`#days [href="/daily/${day}"] b`)).toBe("Finish");
    await fireAll(early, SHOTS, shipCells().slice(2), day);
    await fireAll(early, SHOTS, shipCells("A10-E10 G10-J10 A8-C8 E8-G8 I8-J8"));
    expect((await early.open("/daily")).text("#streak")).toBe("Streak: 2 days");
  });

  test("a past day is practice, which earns no streak and joins no spread, and a day to come is shut", async () => {
    const site = await startSite(await empty());
    const hunter = site.visitor();
    await hunter.post("/challenges");
    const day = await nextNoon(site);
    await hideForDay(site, day);
    const tomorrow = daysBefore(await nextNoon(site), -1);
    expect((await hunter.open(`/daily/${day}`)).text("h1")).toBe("Practice hunt");
    await hunter.press("A1");
    await fireAll(hunter, SHOTS, shipCells().slice(1), day);
    const page = await hunter.reload();
    expect([page.result, page.text("#streak"), page.text("#spread")]).toEqual(["won", undefined, undefined]);

    for (const shut of [tomorrow, "2024-02-30", "1999-01-01", "12"]) {
      expect((await hunter.request(`/daily/${shut}`)).status).toBe(404);
      expect((await hunter.post(SHOTS, { cell: "A1", day: shut })).status).toBe(404);
    }
    await hunter.open("/daily");
    expect(await site.db.$count(hiddenFleets)).toBe(2);
  });

  test("until a hunt is over, no byte of it depends on ships not yet hit", async () => {
    const seen = async (hidden: string) => {
      const site = await startSite(await empty());
      site.clock.skip((Date.UTC(2100, 0, 1) - site.clock.now()) / 1000);
      const day = await nextNoon(site);
      await hideForDay(site, day, hidden);
      const hunter = site.visitor();
      await fireAll(hunter, SHOTS, ["A7", "J9", "J10"]);
      await untilPar(site, day);
      const pages = [await hunter.open("/daily"), await hunter.pressWithHtmx("A1"), await hunter.press("A7")];
      const { hunts: kept } = JSON.parse((await hunter.request("/account/data")).html);
      await site.stop();
      return [...pages.map(({ html }) => html.replaceAll(site.url, "")), JSON.stringify(kept)];
    };
    expect(await seen("A1-E1 G1-J1 C3-C5 E3-G3 J9-J10")).toEqual(await seen(FLEET));
  });

  test("no page waits for par, and one that was lost is made up", async () => {
    const database = await empty();
    const broken = await startSite(database, { workerPath: "/nowhere/worker.js", expectErrors: true });
    const day = await nextNoon(broken);
    await hideForDay(broken, day);
    const hunter = broken.visitor();
    await fireAll(hunter, SHOTS);
    expect((await hunter.open("/daily")).text("#words p")).toBe("Master is still working out par.");
    await broken.stop();

    const mended = await startSite(database, { clock: broken.clock });
    hunter.url = mended.url;
    expect((await hunter.open("/daily")).text("[data-figure=aim]")).toMatch(/%$/);
    await untilPar(mended, day);
  });
});

test.each([
  [["03-01", "02-28", "02-27", "02-25"], 3],
  [["02-28", "02-27"], 2],
  [["02-27", "02-26"], 0],
])("on 1 March, having finished %j makes a streak of %i", (days, streak) => {
  const played = days.map((day) => ({ day: `2027-${day}`, over: true, zone: "UTC", startedAt: 0 }));
  expect(streakOf(played, "2027-03-01", "UTC")).toBe(streak);
});
