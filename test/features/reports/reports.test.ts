import { expect, test } from "vitest";
import { signsOf } from "../../../src/features/reports/signs.ts";
import { ADMIN_TOKEN, operator, profileOf } from "../../support/admin.ts";
import { DAY, dailyRoom, inboxOf, pathOf, wait } from "../../support/daily.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { beat, cast, leave, named, seatTogether } from "../../support/rated.ts";
import { beginBattle, playOut } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

onBothDatabases((empty) => {
  test("reports from a match and a profile are grouped by player, count once, and are limited", async () => {
    const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
    const [ida, bo] = await cast(site, "Ida", "Bo");
    const match = await seatTogether(ida, bo);
    await ida.open(`${match}?open=report`);
    expect((await ida.press("Report", { reason: "stalling" })).message).toBe("Reported. The operator will look at it.");
    const stranger = site.visitor();
    await stranger.open(profileOf(bo));
    for (const _ of [1, 2]) await stranger.press("Report");
    await bo.post("/account/name", { name: "Bobby" });

    const admin = await operator(site);
    const page = await admin.open("/admin/reports");
    expect([page.text("main .card header"), page.document.querySelectorAll(".rows li").length]).toEqual([
      "Bobby2 reporters",
      2,
    ]);
    expect(page.html).toContain(`href="${match}"`);
    expect(JSON.parse((await ida.request("/account/data")).html).reports).toMatchObject([
      { about: "Bo", reason: "stalling" },
    ]);
    expect((await admin.press("Close with no action")).text("main .card")).toBe("No report is open.");

    const refusals = [
      await bo.post(`${profileOf(bo)}/report`, { reason: "name" }),
      await stranger.post(`${match}/block`),
      await ida.post(`${match}/report`, { reason: "x" }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([404, 404, 400]);
    for (let sent = 0; sent < 18; sent++) await ida.post(`${match}/block`);
    expect((await ida.post(`${match}/report`, { reason: "name" })).status).toBe(429);
  });

  test("a blocked player is never paired, invites nobody and is not heard, and sees nothing amiss", async () => {
    const site = await startSite(await empty());
    const [ida, bo, cy] = await cast(site, "Ida", "Bo", "Cy");
    const room = await dailyRoom(site, ida);
    await bo.post(`${room.link}/join`);
    await ida.post(`${room.path}/block`);
    await bo.post(`${room.path}/talk`, { phrase: "good-luck" });
    expect((await ida.open(room.path)).text("#remarks")).not.toContain("Good luck");
    expect((await bo.open(room.path)).text("#remarks")).toContain("Good luck");
    await leave(bo, room.path);
    await ida.post("/inbox/open", { subject: room.path.slice(3) });

    await bo.post(`${room.path}/rematch`);
    expect([(await ida.open(room.path)).text("#next-match"), (await bo.open(room.path)).button("Rematch")]).toEqual([
      expect.not.stringContaining("wants a rematch"),
      undefined,
    ]);
    await bo.open("/friends");
    expect((await bo.press("Invite")).phase).toBe("waiting");
    expect([await inboxOf(ida), (await ida.open("/friends")).html.includes(">Bo<")]).toEqual([[], false]);
    expect((await bo.request("/account/data")).html).toContain('"blocked": []');

    const tables = [pathOf(await ida.post("/quick")), pathOf(await bo.post("/quick"))];
    for (const [at, player] of [ida, bo].entries()) await player.open(tables[at]);
    await site.clock.advance(3);
    expect([(await ida.reload()).phase, (await bo.reload()).phase]).toEqual(["waiting", "waiting"]);
    expect(tables).toContain(pathOf(await cy.post("/quick")));

    await ida.open("/account");
    expect((await ida.press("Unblock")).text("#blocked")).toBeUndefined();
    expect((await ida.open("/friends")).button("Accept")).toBeDefined();
  });

  test("farming and luck show as signs, and honest play shows none", async () => {
    const site = await startSite(await empty());
    const [farmer, seer, rival] = await cast(site, "Farmer", "Seer", "Rival");
    for (const at of [1, 2, 3, 4, 5]) await beat(site, farmer, await named(site, `Sock ${at}`));
    for (const _ of [1, 2, 3]) {
      await wait(site, DAY + 1);
      const path = await seatTogether(seer, rival);
      for (const player of [seer, rival]) await player.open(path);
      const { first, second } = await beginBattle(seer, rival);
      await playOut(first, second);
    }
    const standing = async ({ id }) =>
      Object.entries(await signsOf(site.db, id)).flatMap(([sign, { stands }]) => (stands ? sign : []));
    expect(await standing(farmer)).toEqual(["throwaways", "givenUp"]);
    // One of the two has sunk a fleet in 17 shots at least twice.
    expect([await standing(seer), await standing(rival)].sort()).toEqual([[], ["lucky"]]);
  });
});
