import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, dailyRoom, inboxOf, pathOf, wait } from "../../support/daily.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { fireAll, sendChallenge } from "../../support/hunts.ts";
import { beat, cast, leave } from "../../support/rated.ts";
import { nameOf } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

async function listOf(player) {
  const { document } = await player.open("/friends");
  return [...document.querySelectorAll(".friends li")].map(
    (row) => `${row.querySelector("a").textContent} ${row.dataset.score}`,
  );
}

const pairPath = async (player) => (await player.open("/friends")).attribute(".friends a", "href");

/** A room in which the loser gives up at once. */
async function play(site, winner, loser, options = {}) {
  const { path, link } = await dailyRoom(site, winner, options);
  await loser.post(`${link}/join`);
  await leave(loser, path);
  await winner.post("/inbox/open", { subject: path.slice(3) });
  return path;
}

onBothDatabases((empty) => {
  async function friends(options = {}) {
    const site = await startSite(await empty());
    const [ida, bo, cy] = await cast(site, "Ida", "Bo", "Cy");
    await play(site, ida, bo, options);
    return { site, ida, bo, cy, toBo: await pairPath(ida), toIda: await pairPath(bo) };
  }

  test("a pair has one lifetime score, on a page that only they see, also for matches stored before", async () => {
    const { site, ida, bo, cy, toBo } = await friends();
    await beat(site, bo, ida, 20);
    await play(site, bo, ida);
    await beat(site, ida, cy, 0);
    const lists = async () => [await listOf(ida), await listOf(bo), await listOf(cy)];
    expect(await lists()).toEqual([["Bo 1-2"], ["Ida 2-1"], []]);
    const page = await ida.open(toBo);
    expect(page.text(".scoreboard-of-two p")).toMatch(/You trail 1–2 .*Bo.* has won the last 2\. .*aim.*\d%/);
    expect(page.document.querySelectorAll("#own-list li")).toHaveLength(3);
    for (const other of [cy, bo, site.visitor()]) expect((await other.open(toBo)).status).toBe(404);
    expect((await ida.open(toBo.replace("friends", "players"))).text("main")).toContain("You trail 1–2");

    await site.db.execute(sql`delete from friendships`);
    await site.db.execute(sql`update results set opponent_id = null`);
    const backfill = readFileSync("migrations/0011_friends.sql", "utf8").split("--> statement-breakpoint").slice(-2);
    for (const statement of backfill) await site.db.execute(sql.raw(statement));
    expect(await lists()).toEqual([["Bo 1-2"], ["Ida 2-1"], []]);
  });

  test("Invite is one press with the last rules, and is accepted, declined or withdrawn", async () => {
    const { site, ida, bo, cy, toBo, toIda } = await friends({ variant: "salvo" });
    const invite = async () => pathOf(await ida.post(`${toBo}/invite`));
    const [path, again] = await Promise.all([invite(), invite()]);
    expect([again, await inboxOf(bo)]).toEqual([path, ["Ida invites you to a match"]]);
    expect((await cy.post(`${toIda}/accept`)).status).toBe(404);
    await ida.open(path);
    await ida.press("Withdraw");
    expect([await inboxOf(bo), (await bo.post(`${toIda}/accept`)).status]).toEqual([[], 409]);

    const declined = await invite();
    await bo.open("/");
    await bo.press("Decline");
    expect([await inboxOf(ida), await inboxOf(bo)]).toEqual([["Bo declined your invitation"], []]);
    expect([(await ida.press("Open")).path, await inboxOf(ida)]).toEqual([toBo, []]);
    expect((await ida.open(declined)).text("#words p")).toBe("Your invitation was declined.");

    const accepted = await invite();
    const home = await bo.open("/");
    for (const _ of [1, 2]) expect((await bo.press("Accept", {}, home)).path).toBe(accepted);
    expect(await site.stored(accepted)).toMatchObject({
      match: { phase: "placing", rules: { variant: "salvo" } },
      clocks: { shotSeconds: DAY },
    });
    expect([await inboxOf(ida), await inboxOf(bo)]).toEqual([["Your turn against Bo"], ["Your turn against Ida"]]);

    for (const _ of [4, 5]) await invite().then(() => ida.post(`${toBo}/withdraw`));
    expect((await ida.post(`${toBo}/invite`)).text(".next-step [role=alert]")).toContain("5 times today");
    await wait(site, DAY);
    expect((await ida.post(`${toBo}/invite`)).status).toBe(303);
    await wait(site, 7 * DAY);
    expect(await inboxOf(ida)).toContain("Your invitation to Bo ran out");
  });

  test("with quick clocks, the host is told that the match is ready until they come", async () => {
    const { site, ida, bo, toBo, toIda } = await friends({ clocks: "standard" });
    const path = pathOf(await ida.post(`${toBo}/invite`));
    await bo.open(pathOf(await bo.post(`${toIda}/accept`)));
    expect(await inboxOf(ida)).toEqual(["Your match with Bo is ready"]);
    await ida.open(path);
    await site.clock.advance(1);
    expect([await inboxOf(ida), (await ida.open(path)).secondsLeft > 50]).toEqual([[], true]);
  });

  test("a removal stops invitations and rematch offers for good, even after another room", async () => {
    const { site, ida, bo, toBo, toIda } = await friends();
    await ida.post(`${toBo}/invite`);
    await bo.open(toIda);
    await bo.press("Remove");
    await bo.press("Remove");
    expect((await bo.open(`${toIda}?ask=remove`)).text("dialog[open]")).toBeUndefined();
    const path = await play(site, ida, bo);
    await ida.post(`${path}/rematch`);
    await ida.post(`${toBo}/add`);
    expect([(await ida.post(`${toBo}/invite`)).status, await inboxOf(bo), await listOf(bo)]).toEqual([409, [], []]);
  });

  test("a quick match's opponent is listed only if added, and a deleted friend leaves nothing behind", async () => {
    const site = await startSite(await empty());
    const [ida, bo] = await cast(site, "Ida", "Bo");
    await beat(site, ida, bo, 0);
    await ida.open((await ida.open("/matches")).attribute("#own-list a", "href"));
    await ida.press("Add friend");
    expect([await listOf(ida), await listOf(bo)]).toEqual([["Bo 1-0"], []]);
    const { path } = await ida.press("Invite");
    expect(JSON.parse((await bo.request("/account/data")).html)).toMatchObject({
      inbox: [{ kind: "invitation" }],
      invitations: [{ sent: false }],
    });
    await bo.post("/account/delete", { confirmed: "1" });
    expect([await listOf(ida), (await site.stored(path)).match.result.reason]).toEqual([[], "cancelled"]);
  });

  test("a hunter lists the sender, who hears from them only after adding them too", async () => {
    const site = await startSite(await empty());
    const [ida] = await cast(site, "Ida");
    const path = await sendChallenge(ida);
    const hunter = site.visitor();
    expect((await hunter.open(path)).text("h1")).toContain("Ida");
    expect((await hunter.press("Save name", { name: "x" })).message).toContain("2 to 24");
    expect((await hunter.press("Save name", { name: "Bo" })).button("Save name")).toBeUndefined();
    await fireAll(hunter, `${path}/shots`);
    expect([await listOf(hunter), await inboxOf(ida)]).toEqual([["Ida 0-0"], ["Bo played your challenge"]]);
    expect((await ida.press("Open")).path).toBe(path);

    const toIda = await pairPath(hunter);
    await hunter.post(`${toIda}/add`);
    expect([(await hunter.post(`${toIda}/invite`)).status, await inboxOf(ida)]).toEqual([409, []]);
    await ida.open("/friends");
    await ida.press("Add friend");
    await hunter.post(`${toIda}/invite`);
    expect(await inboxOf(ida)).toEqual(["Bo invites you to a match"]);
  });

  test("joining offers a name, keeps a bad one to mend, and does not insist", async () => {
    const site = await startSite(await empty());
    const [ida] = await cast(site, "Ida");
    const [willing, shy] = [site.visitor(), site.visitor()];
    await willing.open((await dailyRoom(site, ida)).link);
    const refused = await willing.press("Join", { name: "Master bot" });
    expect([refused.status, refused.attribute("#name", "value"), willing.cookies.size]).toEqual([422, "Master bot", 0]);
    await willing.press("Join", { name: "Bo" });
    await shy.open((await dailyRoom(site, ida)).link);
    expect([nameOf(willing), (await shy.press("Join")).phase]).toEqual(["Bo", "placing"]);
    expect((await willing.open((await dailyRoom(site, ida)).link)).attribute("#name", "name")).toBeUndefined();
  });
});
