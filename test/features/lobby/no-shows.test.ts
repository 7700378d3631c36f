import { expect, test } from "vitest";
import { players } from "../../../src/features/accounts/tables.ts";
import { results } from "../../../src/features/matches/store/tables.ts";
import { ratingChanges } from "../../../src/features/ratings/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { atHome, joinRoom, openRoom } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

async function waiting(site: Site) {
  const player = await atHome(site);
  await player.press("Quick match");
  return player;
}

const AS_A_BROWSER = { headers: { Accept: "text/html,application/xhtml+xml" } };

onBothDatabases((empty) => {
  test("a table whose page has left takes nobody, until its player comes back", async () => {
    const site = await startSite(await empty());
    const leaver = await waiting(site);
    expect((await leaver.post(`${leaver.page.path}/depart`)).status).toBe(204);
    const stranger = await waiting(site);
    expect(stranger.page.phase).toBe("waiting");
    await leaver.reload();
    await site.clock.advance(1);
    expect(await stranger.reload()).toMatchObject({ path: leaver.page.path, phase: "placing" });
  });

  test("with scripts off, opening another page leaves the table, and home says so", async () => {
    const site = await startSite(await empty());
    const leaver = await waiting(site);
    const home = await leaver.request("/", AS_A_BROWSER);
    expect(home.text("#running")).toContain("Search paused");
    expect((await waiting(site)).page.phase).toBe("waiting");
  });

  test("so does opening a page that has no session, such as the guide", async () => {
    const site = await startSite(await empty());
    await (await waiting(site)).request("/guide", AS_A_BROWSER);
    expect((await waiting(site)).page.phase).toBe("waiting");
  });

  test("a program's own ticket leads straight to the match", async () => {
    const site = await startSite(await empty());
    const answer = await site.visitor().post("/quick", { ticket: "a".repeat(22) });
    expect(answer.headers.get("Location")).toMatch(/^\/m\/[\w-]{22}$/);
  });

  test("another tab does not leave a table whose page is still open", async () => {
    const site = await startSite(await empty());
    const player = await waiting(site);
    await (await player.listen()).next();
    expect((await player.request("/", AS_A_BROWSER)).text("#running")).toContain("Nobody else is here yet");
    expect((await waiting(site)).page.phase).toBe("placing");
  });

  test.each([
    ["placing ends", {}, 61],
    ["the absence clock runs out first", { ABSENCE_SECONDS: "20" }, 23],
  ])("a side that never comes loses nothing when %s, and the other is back in the queue", async (_, env, seconds) => {
    const site = await startSite(await empty(), { env });
    const ghost = await waiting(site);
    const stranger = await waiting(site);
    const { path } = stranger.page;
    const stream = await stranger.listen();
    await stranger.press("Ready");
    await site.clock.advance(seconds);

    const table = await stranger.reload();
    expect(table.phase).toBe("waiting");
    expect(table.text("#status")).toContain("Your opponent never arrived");
    expect(await stream.next("data-next")).toContain(`data-next="${table.path}"`);
    expect(await ghost.reload()).toMatchObject({ path, phase: "over" });
    expect(ghost.page.text("h1")).toBe("Cancelled");
    expect((await ghost.post(`${path}/rematch`)).status).toBe(409);
    expect([await site.db.$count(results), await site.db.$count(ratingChanges)]).toEqual([0, 0]);
    expect((await waiting(site)).page).toMatchObject({ path: table.path, phase: "placing" });
  });

  test("leaving an opponent who never came, and is shown as away, is no loss", async () => {
    const site = await startSite(await empty());
    await waiting(site);
    // By now the sweep has looked at the table, and expects nothing more of it for two minutes.
    await site.clock.advance(11);
    const stranger = await waiting(site);
    await site.clock.advance(13);
    expect((await stranger.reload()).text("#status")).toContain("is away");
    await stranger.post(`${stranger.page.path}/leave`, { confirmed: "1" });
    expect((await stranger.reload()).text("h1")).toBe("Cancelled");
    expect(await site.db.$count(ratingChanges)).toBe(0);
  });

  test("nobody is put back in the queue who has left too", async () => {
    const site = await startSite(await empty());
    await waiting(site);
    const stranger = await waiting(site);
    const { path } = stranger.page;
    await stranger.post(`${path}/depart`);
    await site.clock.advance(61);
    expect(await site.stored(path)).toMatchObject({ nextId: null, match: { result: { reason: "cancelled" } } });
  });

  test("a hidden tab's request counts as coming", async () => {
    const site = await startSite(await empty());
    const hidden = await waiting(site);
    const { path } = (await waiting(site)).page;
    await hidden.request(`${path}/state?hidden`);
    await site.clock.advance(61);
    expect((await hidden.reload()).phase).toBe("battle");
  });

  async function pressWithNoCookies(site: Site, address: string, label: string, fields = {}) {
    const visitor = site.visitor();
    visitor.cookies.set = () => visitor.cookies;
    await visitor.open(address);
    const page = await visitor.press(label, fields);
    expect(page.status).toBe(403);
    expect(page.text("h1")).toBe("Playing online needs cookies");
    expect(page.text("main a[href='/offline']")).toBe("Play offline");
  }

  test("a browser that keeps no cookie gives a room's seat back, under the same code", async () => {
    const site = await startSite(await empty());
    const { host, link } = await openRoom(site, { variant: "fair-duel" });
    await pressWithNoCookies(site, link, "Join");
    expect((await host.reload()).attribute("#invitation", "href")).toBe(link);
    expect((await joinRoom(site, link)).page).toMatchObject({ path: host.page.path, phase: "battle" });
    expect(await site.db.$count(results)).toBe(0);
  });

  test("it gives a table's seat back, and the player who waited waits on", async () => {
    const site = await startSite(await empty());
    const player = await waiting(site);
    await pressWithNoCookies(site, "/", "Quick match");
    expect((await player.reload()).phase).toBe("waiting");
    expect((await waiting(site)).page).toMatchObject({ path: player.page.path, phase: "placing" });
    expect(await site.db.$count(ratingChanges)).toBe(0);
  });

  test.each([
    ["/", "Quick match", {}],
    ["/", "Create room", {}],
    ["/shop", "Check in", {}],
    ["/account", "Save name", { name: "Nemo" }],
    ["/daily", "E5", {}],
  ])("it leaves no guest behind on %s after %s", async (address, label, fields) => {
    const site = await startSite(await empty());
    await pressWithNoCookies(site, address, label, fields);
    expect(await site.db.$count(players)).toBe(0);
    expect((await waiting(site)).page.phase).toBe("waiting");
  });

  test("the address that checks the cookie soon loses its power to remove a guest", async () => {
    const site = await startSite(await empty());
    const visitor = await atHome(site);
    const ticket = visitor.page.attribute("[name=ticket]", "value");
    const check = (await visitor.post("/rooms", { ticket })).headers.get("Location") as string;
    expect((await visitor.open(check)).path).toMatch(/^\/m\/[\w-]+$/);
    await site.clock.advance(11);
    await site.visitor().request(check);
    expect((await visitor.reload()).button("Cancel")).toBeDefined();
  });
});
