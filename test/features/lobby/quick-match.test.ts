import { expect, test } from "vitest";
import { players } from "../../../src/features/accounts/tables.ts";
import { matches } from "../../../src/features/matches/store/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { atHome, nameOf, placing } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

async function waiting(site: Site) {
  const player = await atHome(site);
  await player.press("Quick match");
  return player;
}

onBothDatabases((empty) => {
  test("the first player opens a table, and the second starts the match and its clock", async () => {
    const site = await startSite(await empty());
    const one = await waiting(site);
    expect(one.page.phase).toBe("waiting");
    const other = await waiting(site);
    expect(other.page).toMatchObject({ path: one.page.path, phase: "placing", secondsLeft: 60 });
    expect((await site.stored(one.page.path)).match.rules).toEqual({
      variant: "classic",
      size: 10,
      lengths: [5, 4, 3, 3, 2],
      noTouch: true,
      fireAgain: false,
    });
  });

  test("two tabs give one seat, and never a match against oneself", async () => {
    const site = await startSite(await empty());
    const player = await waiting(site);
    await player.press("Cancel");
    const home = player.page;
    const pages = await Promise.all([1, 2, 3].map(() => player.press("Quick match", {}, home)));
    expect(new Set(pages.map((page) => page.path)).size).toBe(1);
    expect(pages.map((page) => page.phase)).toEqual(["waiting", "waiting", "waiting"]);
  });

  test("a newcomer's double click makes one guest, though neither press has a cookie", async () => {
    const site = await startSite(await empty());
    const { page: home } = await atHome(site);
    const [one, other] = await Promise.all([1, 2].map(() => site.visitor().press("Quick match", {}, home)));
    expect(other).toMatchObject({ path: one.path, phase: "waiting" });
    expect(await site.db.$count(players)).toBe(1);
  });

  test("a form's ticket opens nobody's account later", async () => {
    const site = await startSite(await empty());
    const { page: home } = await atHome(site);
    await site.visitor().press("Create room", {}, home);
    await site.clock.advance(11);
    await site.visitor().press("Create room", {}, home);
    expect(await site.db.$count(players)).toBe(2);
  });

  test("pressing it again in a quick match leads back to that match", async () => {
    const site = await startSite(await empty());
    const { other, path } = await placing(site);
    await other.open("/");
    expect((await other.press("Quick match")).path).toBe(path);
  });

  test("ten who press at once make five matches", async () => {
    const site = await startSite(await empty());
    const crowd = await Promise.all(Array.from({ length: 10 }, () => atHome(site)));
    await Promise.all(crowd.map((player) => player.press("Quick match")));
    expect((await site.db.select().from(matches)).map((row) => row.phase)).toEqual(new Array(5).fill("placing"));
  });

  test.each([
    [14, "placing"],
    [16, "waiting"],
  ])("%d s after the waiting player's last request, the next player finds: %s", async (seconds, phase) => {
    const site = await startSite(await empty());
    await waiting(site);
    await site.clock.advance(seconds);
    expect((await waiting(site)).page.phase).toBe(phase);
  });

  test("a stream keeps the waiting player present", async () => {
    const site = await startSite(await empty());
    const stream = await (await waiting(site)).listen();
    await site.clock.advance(130);
    await waiting(site);
    expect(await stream.next('data-phase="placing"')).toContain("Place your fleet");
  });

  test("nobody is seated with a player who has closed the tab", async () => {
    const site = await startSite(await empty());
    const gone = await waiting(site);
    (await gone.listen(gone.page.path, { "Flotilla-Page": "1" })).close();
    await expect
      .poll(async () => {
        await site.services().matches.presence.flush();
        return (await site.stored(gone.page.path)).seatStates[0].expectedAt;
      })
      .toBe(site.clock.now());
    expect((await waiting(site)).page.phase).toBe("waiting");
  });

  test("two who ended up waiting at different tables are brought together", async () => {
    const site = await startSite(await empty());
    const early = await waiting(site);
    await site.clock.advance(20);
    const late = await waiting(site);
    const stream = await late.listen();
    await early.reload();
    await site.clock.advance(2);
    expect(await stream.next("data-next")).toContain(`data-next="${early.page.path}"`);
    expect(await late.reload()).toMatchObject({ path: early.page.path, phase: "placing" });
    expect(late.page.button("Ready")).toBeDefined();
  });

  test("a cancelled table takes nobody", async () => {
    const site = await startSite(await empty());
    expect((await (await waiting(site)).press("Cancel")).path).toBe("/");
    expect((await waiting(site)).page.phase).toBe("waiting");
  });

  test("Cancel that comes too late is no loss", async () => {
    const site = await startSite(await empty());
    const player = await waiting(site);
    await waiting(site);
    expect(await player.press("Cancel")).toMatchObject({
      status: 409,
      phase: "placing",
      message: "The match has already begun.",
    });
  });

  test("a deserted table expires", async () => {
    const site = await startSite(await empty());
    const player = await waiting(site);
    await site.clock.advance(122);
    expect((await player.reload()).text("h1")).toBe("Expired");
  });

  test("the home page leads a returning player back to a running match, and only to a running one", async () => {
    const site = await startSite(await empty());
    const { one, other, path } = await placing(site);
    const home = await one.open("/");
    expect(home.attribute("#running a", "href")).toBe(path);
    expect(home.text("#running")).toContain(`You v ${nameOf(other)}`);
    await other.post(`${path}/leave`, { confirmed: "1" });
    expect((await one.reload()).text("#running")).toBeUndefined();
  });
});
