import { describe, expect, test } from "vitest";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { prose } from "../../support/event-stream.ts";
import { shipCells, WATER } from "../../support/fleets.ts";
import { atHome, battle, beginBattle, joinRoom, nameOf, openRoom, placing, volley } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";
import type { Page, Visitor } from "../../support/visitor.ts";

const texts = (page: Page, selector: string) =>
  [...page.document.querySelectorAll(selector)].map((element) => element.textContent.replace(/\s+/g, " ").trim());
const links = (page: Page, list: string) =>
  [...page.document.querySelectorAll(`${list} :is(li, .entry) > a:first-child`)].map((link) =>
    link.getAttribute("href"),
  );
const HITS = shipCells();

async function roomBattle(site: Site, options = {}) {
  const { host, link } = await openRoom(site, options);
  return beginBattle(host, await joinRoom(site, link));
}

async function rematch(one: Visitor, other: Visitor, path: string) {
  await one.post(`${path}/rematch`);
  const next = (await other.post(`${path}/rematch`)).headers.get("Location") as string;
  for (const player of [one, other]) await player.open(next);
  return next;
}

onBothDatabases((empty) => {
  test("the live list has public battles with their names, rules, ships and charts, and nothing else", async () => {
    const site = await startSite(await empty());
    const quick = await battle(site);
    const listed = await roomBattle(site, { listed: "on", noTouch: undefined, fireAgain: "on" });
    const unlisted = await roomBattle(site);
    await placing(site);
    await volley(quick, ["J9", "J10", "A1"], ["A9", "B9"]);

    const visitor = site.visitor();
    for (const address of ["/", "/live"]) {
      const page = await visitor.open(address);
      expect(links(page, "#live-list").sort()).toEqual([quick.path, listed.path].sort());
      expect(page.html).not.toContain(unlisted.path.slice(3));
      expect(page.text("#live-count")).toBe("2 battles under way.");
      const row = `#live-${quick.path.slice(3)}`;
      expect(texts(page, `${row} .rival`).sort()).toEqual(
        [`${nameOf(quick.first)} 5 afloat`, `${nameOf(quick.second)} 4 afloat`].sort(),
      );
      const paths = [...page.document.querySelectorAll(`${row} .small-charts path`)].map((path) =>
        path.getAttribute("d"),
      );
      expect(paths.filter(Boolean).sort()).toEqual(["M0 0h0", "M0 8h0M1 8h0", "M9 8v1"]);
      expect(page.text(`#live-${listed.path.slice(3)}`)).toContain("Ships may touch · Fire again after a hit");
    }
    expect(visitor.cookies.size).toBe(0);
    expect(links(await unlisted.first.open("/matches"), "#own-list")).toEqual([unlisted.path]);
    expect((await visitor.request(`/live/${unlisted.path.slice(3)}/state`)).html).not.toContain(unlisted.path);
  });

  test("My matches has the running ones first, then the past ones, under the player's figures", async () => {
    const site = await startSite(await empty());
    const won = await battle(site);
    const { first: player, second: rival } = won;
    await volley(won, ["A9", ...HITS], WATER.slice(0, 17));
    const lost = await rematch(player, rival, won.path);
    await player.post(`${lost}/leave`, { confirmed: "1" });
    const left = await rematch(player, rival, lost);
    await rival.post(`${left}/leave`, { confirmed: "1" });
    await rematch(player, rival, left);
    const running = await beginBattle(player, rival);
    if (running.first === rival) await volley(running, ["A9"], []);
    await player.open("/");
    await player.press("Create room");
    await player.press("Cancel");

    const page = await player.open("/matches");
    const date = new Date(site.clock.now()).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
    const versus = `You v ${nameOf(rival)}`;
    expect(links(page, "#own-list")).toEqual([running.path, left, lost, won.path]);
    expect(texts(page, "#own-list li")).toEqual([
      `${versus} Your turn`,
      `Won ${versus} They left · 0 shots · ${date}`,
      `Lost ${versus} You left · 0 shots · ${date}`,
      `Won ${versus} You sank their fleet · 18 shots · ${date}Replay`,
    ]);
    expect(page.text(".your-turn")).toBe("Your turn");
    expect(texts(page, ".standing dd")).toEqual(["2", "1", "94%", "18 shots", "1"]);
    expect(texts(await rival.open("/matches"), ".standing dd")).toEqual(["1", "2", "0%", "–", "0"]);
    expect(rival.page.text(".your-turn")).toBeUndefined();
    const home = await player.open("/");
    expect([home.attribute("#running a", "href"), ...links(home, "#own-list").slice(0, 2)]).toEqual([
      running.path,
      left,
      lost,
    ]);
  });

  test("My matches is paged by key, so a match that ends meanwhile repeats nothing", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    const lose = async () => {
      const path = (await player.post("/bot", { level: "beginner" })).headers.get("Location") as string;
      await player.post(`${path}/leave`, { confirmed: "1" });
      return path;
    };
    const played: string[] = [];
    for (let count = 0; count < 22; count++) played.unshift(await lose());
    const newest = await player.open("/matches");
    expect(links(newest, "#own-list")).toEqual(played.slice(0, 20));
    await lose();
    const older = await player.open(newest.attribute("[rel=next]", "href") as string);
    expect([links(older, "#own-list"), older.text("[rel=next]")]).toEqual([played.slice(20), undefined]);

    for (const key of ["", "x", "-1", "0", "1e9", "9".repeat(30), "%00"]) {
      const page = await player.open(`/matches?before=${key}`);
      expect([page.status, page.path]).toEqual([200, "/matches"]);
    }
  });
});

describe("the live page", () => {
  const empty = useDatabase();

  test("with nothing live, offers the last public match that was played out, and invents none", async () => {
    const site = await startSite(await empty());
    const visitor = site.visitor();
    const sunk = async (scene: Awaited<ReturnType<typeof battle>>) => volley(scene, HITS, WATER.slice(0, 16));
    await sunk(await roomBattle(site));
    expect(links(await visitor.open("/live"), "main")).toEqual([]);
    expect(visitor.page.text("#featured h2")).toBe("All quiet just now");

    const quick = await battle(site);
    await sunk(quick);
    for (const address of ["/live", "/"])
      expect(links(await visitor.open(address), "main")).toEqual([`${quick.path}/replay`]);
    expect((await atHome(site)).page.html).toContain("No public battle is on just now.");
  });

  test("features the closest battle, stays with it, and moves to the next when it ends", async () => {
    const site = await startSite(await empty());
    const [lopsided, close, fresh] = [await battle(site), await battle(site), await battle(site)];
    await volley(lopsided, HITS.slice(0, 12), WATER.slice(0, 12));
    await volley(close, HITS.slice(0, 2), HITS.slice(0, 2));
    const visitor = site.visitor();
    const page = await visitor.open("/live");
    expect(page.attribute("#featured a.primary", "href")).toBe(close.path);

    const stream = await visitor.listen(page.attribute("#featured", "data-path"));
    await stream.next(close.path);
    await volley(fresh, HITS.slice(0, 6), HITS.slice(0, 6));
    await volley(close, ["A9"], []);
    await site.clock.advance(1);
    const update = await stream.next();
    expect(prose(update)).toContain("missed at A9");
    expect(update).not.toContain('id="featured"');
    expect(update).not.toContain(lopsided.path);

    await close.first.post(`${close.path}/leave`, { confirmed: "1" });
    await site.clock.advance(1);
    expect(await stream.next()).toContain("left the match");
    await site.clock.advance(7);
    expect(await stream.next('id="featured"')).toContain(`data-path="/live/${fresh.path.slice(3)}"`);
  });

  test("a rematch is listed only if its room was", async () => {
    const site = await startSite(await empty());
    const next: string[] = [];
    for (const options of [{ listed: "on" }, {}]) {
      const { first, second, path } = await roomBattle(site, options);
      await first.post(`${path}/leave`, { confirmed: "1" });
      next.push(await rematch(first, second, path));
      await beginBattle(first, second);
    }
    expect(links(await site.visitor().open("/live"), "#live-list")).toEqual([next[0]]);
  });

  test("a made-up featured battle gives the list all the same", async () => {
    const site = await startSite(await empty());
    const { path } = await battle(site);
    for (const address of ["/live?featured=%00", "/live/nothing/state"]) {
      expect((await site.visitor().open(address)).attribute("#featured a.primary", "href")).toBe(path);
    }
  });
});
