import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { ADMIN_TOKEN, act, operator, profileOf } from "../../support/admin.ts";
import { newBot } from "../../support/api.ts";
import { DAY, pathOf, wait } from "../../support/daily.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { beat, cast, exchange, ratingOf, seatTogether } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";
import { gather, matchOf, standingsAt } from "../../support/tournaments.ts";

const noticeOf = async (player) => (await player.open("/")).text("[data-notice]");

onBothDatabases((empty) => {
  async function scene() {
    const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
    const [ida, bo] = await cast(site, "Ida", "Boorish");
    return { site, ida, bo, admin: await operator(site) };
  }

  test("a reset name is gone from tournaments too, the player is told why, and it can be undone", async () => {
    const { site, bo, admin } = await scene();
    const cup = await gather(site, ["Cy"]);
    await bo.post(`${cup.path}/join`, { name: "Boorish Too" });
    await cup.host.post(`${cup.path}/start`);
    const match = await matchOf(bo, cup.path);
    expect((await act(admin, bo, "Reset name", { reason: " " })).status).toBe(422);
    for (const _ of [1, 2]) await act(admin, bo, "Reset name", { reason: "<b>Rude</b>" });
    for (const path of [profileOf(bo), cup.path, match])
      expect((await cup.host.open(path)).html).not.toContain("Boorish");
    expect(await noticeOf(bo)).toBe("The operator has reset your name. The reason: <b>Rude</b>");
    expect((await bo.press("Got it")).text("[data-notice]")).toBeUndefined();
    for (const name of ["BOORISH", "Boorish Too"]) expect((await bo.post("/account/name", { name })).status).toBe(422);

    await admin.press("Undo");
    expect([(await bo.open(profileOf(bo))).text("h1"), String(await standingsAt(bo, cup.path))]).toEqual([
      "Boorish",
      expect.stringContaining("Boorish Too"),
    ]);
  });

  test("a rude title is found and reset, which leaves a report of cheating open", async () => {
    const { site, ida, bo, admin } = await scene();
    const cup = pathOf(await bo.post("/tournaments", { name: "Mrs Lee smells", listed: "on" }));
    for (const reason of ["name", "cheating"]) await ida.post(`${profileOf(bo)}/report`, { reason });
    for (const text of ["lee sm", site.url + cup])
      expect((await admin.open(`/admin/players?q=${text}`)).text(".rows a")).toBe("Boorish");
    const isShown = async () => (await ida.open(cup)).html.includes("smells");
    await act(admin, bo, "Reset name");
    expect(await isShown()).toBe(false);
    await admin.press("Undo");
    expect([await isShown(), (await admin.open("/admin/reports")).text(".rows")]).toEqual([
      true,
      expect.stringMatching(/^cheating, as Boorish [^,]*$/),
    ]);
    await act(admin, bo, "Delete");
    await admin.press("Delete for good");
    expect(await isShown()).toBe(false);
  });

  test("a suspended entrant's name leaves a knockout that goes on, and a bot's owner is told of its suspension", async () => {
    const { site, ida, bo, admin } = await scene();
    const cup = await gather(site, ["Cy", "Di", "Ed"], { format: "knockout" });
    await bo.post(`${cup.path}/join`, { name: "Boorish Too" });
    await cup.host.post(`${cup.path}/start`);
    const match = await matchOf(bo, cup.path);
    for (const _ of [1, 2]) await act(admin, bo, "Suspend");
    expect(admin.page.document.querySelectorAll("#sanctions li")).toHaveLength(1);
    expect((await ida.open(match)).html).not.toContain("Boorish");
    for (const path of ["/training/forget", "/push/unsubscribe"]) expect((await bo.post(path)).status).not.toBe(403);

    const { key } = await newBot(site, "Randy", ida);
    await admin.post(`/admin/players/${key}`, { action: "suspend", days: "1", reason: "Floods" });
    expect(await noticeOf(ida)).toBe("The operator has taken action against your bot Randy. The reason: Floods");
  });

  test("a suspension ends a match, stops all play but not the account's own affairs, and runs out", async () => {
    const { site, ida, bo, admin } = await scene();
    const earlier = await beat(site, ida, bo, 2);
    await bo.post(`${earlier}/rematch`);
    const cup = await gather(site, ["Cy"], { format: "knockout" });
    await bo.post(`${cup.path}/join`);
    await cup.host.post(`${cup.path}/start`);
    const match = await seatTogether(ida, bo);
    await exchange(site, match, 4);
    expect((await act(admin, bo, "Suspend", { days: "0" })).status).toBe(422);
    await act(admin, bo, "Suspend", { days: "3" });

    expect([(await ida.open(match)).result, (await bo.open(match)).text("#status")]).toEqual([
      "won",
      expect.stringContaining("You are suspended"),
    ]);
    await ida.post(`${earlier}/rematch`);
    await site.clock.advance(2);
    expect([
      (await site.stored(earlier)).nextId,
      (await cup.host.open(cup.path)).attribute("main", "data-tournament"),
    ]).toEqual([null, "over"]);
    for (const path of ["/quick", "/rooms", "/account/name", `${match}/rematch`, "/shop/check-in"])
      expect((await bo.post(path)).status, path).toBe(403);
    expect(await noticeOf(bo)).toBe("You are suspended. Time left: 3 days. The reason: Not fair play");
    expect(JSON.parse((await bo.request("/account/data")).html).sanctions).toMatchObject([{ kind: "suspension" }]);
    expect((await bo.post("/account/delete")).status).toBe(303);

    await admin.press("Undo");
    expect([await noticeOf(bo), (await bo.post("/rooms")).status]).toEqual([undefined, 303]);
    await act(admin, bo, "Suspend", { days: "1" });
    await wait(site, DAY);
    expect([await noticeOf(bo), (await bo.post("/rooms")).status]).toEqual([undefined, 303]);
  });

  test("resetting a name that is already generated says that it stays", async () => {
    const { bo, admin } = await scene();
    const reset = async () => (await act(admin, bo, "Reset name")).text("header [role=status]");
    expect(await reset()).toBe("Done.");
    expect(await reset()).toBe("Done. The name is a generated one, so it stays. Its reports are closed.");
  });

  test("taking a player off the ladder refunds their opponents once, and undoing it takes that back", async () => {
    const { site, ida, bo, admin } = await scene();
    await beat(site, bo, ida);
    const lost = await ratingOf(ida);
    for (const _ of [1, 2]) await act(admin, bo, "Take off the ladder");
    expect([lost < 1400, await ratingOf(ida), ida.page.text("#own-rating")]).toEqual([
      true,
      1500,
      expect.stringContaining(`: ${1500 - lost}.`),
    ]);
    expect((await ida.open("/leaderboard")).html).not.toContain("Boorish");
    const [cy] = await cast(site, "Cy");
    await beat(site, bo, cy);
    expect(await ratingOf(cy)).toBe(1500);

    await admin.press("Undo");
    expect([await ratingOf(ida), (await ida.open("/leaderboard")).html]).toEqual([
      lost,
      expect.stringContaining("Boorish"),
    ]);
  });

  test("a deleted player is told why, and the log keeps their id alone and cannot be edited", async () => {
    const { site, bo, admin } = await scene();
    const question = await act(admin, bo, "Delete", { reason: "Boorish again" });
    expect((await admin.open(question.path)).text("#delete-dialog")).toContain("They will be told: Boorish again");
    expect((await bo.open(profileOf(bo))).status).toBe(200);
    const log = await admin.press("Delete for good");
    expect(log.text("#admin-log li span")).toBe(`Deleted ${profileOf(bo).slice(9)}`);
    expect(JSON.stringify(await site.db.execute(sql`select * from admin_log`))).not.toContain("Boorish");
    expect(await noticeOf(bo)).toBe("The operator has deleted your account. The reason: Boorish again");
    expect(bo.page.text("#session-notice")).toBeUndefined();
    const gone = await admin.open(question.path);
    expect([gone.status, gone.text("main.admin h1")]).toEqual([404, "No such player"]);
    for (const change of [
      sql`update admin_log set subject = null`,
      sql`delete from admin_log`,
      sql`truncate admin_log`,
    ])
      await expect(site.db.execute(change)).rejects.toMatchObject({
        cause: { message: "The operator's log is append-only" },
      });
  });

  test("while new matches are stopped, running ones finish and a tournament waits", async () => {
    const { site, ida, bo, admin } = await scene();
    const cup = await gather(site, ["Cy", "Di"]);
    const match = await seatTogether(ida, bo);
    const room = (await cup.host.open(pathOf(await cup.host.post("/rooms")))).attribute("a[href*='/r/']", "href");
    await admin.open("/admin/site");
    await admin.press("Stop new matches");
    await exchange(site, match, 2);
    await bo.post(`${match}/leave`, { confirmed: "1" });
    await ida.post(`${match}/rematch`);
    for (const path of ["/quick", "/rooms", "/voyage", `${match}/rematch`, `${new URL(room, site.url).pathname}/join`])
      expect((await bo.post(path)).status, path).toBe(503);
    await cup.host.post(`${cup.path}/start`);
    await site.clock.advance(6);
    expect([await matchOf(cup.players[0], cup.path), (await ida.open("/")).text("#operator-notices")]).toEqual([
      undefined,
      "No new matches for a little while",
    ]);

    await admin.press("Allow new matches");
    await site.clock.advance(6);
    expect([await matchOf(cup.players[0], cup.path), (await bo.post("/quick")).status]).toEqual([
      expect.stringMatching(/^\/m\//),
      303,
    ]);
  });

  test("today's counts come from the tables, and are the metrics too", async () => {
    const site = await startSite(await empty(), { env: { ADMIN_TOKEN, METRICS: "on" } });
    const [ida, bo] = await cast(site, "Ida", "Bo");
    await beat(site, ida, bo, 2);
    await wait(site, DAY);
    const [cy] = await cast(site, "Cy");
    await beat(site, ida, cy, 2);
    await exchange(site, await seatTogether(ida, cy), 1);
    const { document } = await (await operator(site)).open("/admin");
    const graphs = [...document.querySelectorAll(".bars")].map((graph) => graph.getAttribute("aria-label").slice(-4));
    expect([document.querySelector("#today").textContent, graphs]).toEqual([
      "Playing now2Matches running1Players reported0",
      ["1, 1", "2, 1", "0, 1"],
    ]);
    expect((await ida.request("/metrics")).html.match(/^flotilla_\w*(playing|running|today) \d+/gm)).toEqual([
      "flotilla_players_playing 2",
      "flotilla_matches_running 1",
      "flotilla_matches_today 1",
      "flotilla_new_players_today 1",
      "flotilla_returning_players_today 1",
    ]);
    const admin = await operator(site);
    for (const text of ["IDA", `${site.url}${profileOf(ida)}`])
      expect((await admin.open(`/admin/players?q=${text}`)).text(".rows a")).toBe("Ida");
    expect((await admin.open("/admin/players?q=%25%00")).text(".rows a")).toBeUndefined();
  });
});
