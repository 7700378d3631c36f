import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { startSite } from "../support/site.ts";
import { battle, finished, has, named, nameOf, placing, room, stateOf, statusOf, target } from "./support.ts";

const empty = useDatabase();
const start = async () => startSite(await empty());
const LEVELS = { beginner: "Beginner", amateur: "Amateur", professional: "Professional", master: "Master" };

test("Quick match opens a table, leads back to it, and seats the next player there", async () => {
  const site = await start();
  const [one, other] = [site.visitor(), site.visitor()];
  await one.open("/");
  const table = await one.press("Quick match");
  expect(statusOf(table, "phase")).toBe("waiting");
  const path = target(await one.post("/quick"));
  expect(table.path).toContain(path);
  expect(target(await other.post("/quick"))).toBe(path);
  expect(statusOf(await other.open(path), "phase")).toBe("placing");
});

test("a ticket sent twice makes one guest", async () => {
  const site = await start();
  const ticket = (await site.visitor().open("/")).attribute("[name=ticket]", "value");
  const [one, again] = [site.visitor(), site.visitor()];
  await one.post("/account/name", { name: "Twice", ticket });
  await again.post("/quick", { ticket });
  expect(await nameOf(again)).toBe("Twice");
});

test.each(Object.entries(LEVELS))("/bot and /m/ID/bot start a match against level=%s", async (level, name) => {
  const site = await start();
  const [player, waiter] = [site.visitor(), site.visitor()];
  const table = target(await waiter.post("/quick"));
  const instead = target(await waiter.post(`${table}/bot`, { level }));
  for (const page of [await player.open(target(await player.post("/bot", { level }))), await waiter.open(instead)]) {
    expect(statusOf(page, "phase")).toBe("placing");
    expect(page.text("[data-phase]")).toContain(name);
  }
  await site.clock.advance(1);
  expect((await player.reload()).secondsLeft).toBeGreaterThan(55);
  expect(target(await site.visitor().post("/quick"))).not.toBe(table);
});

test("Create room has its options, and its code, its link and Join lead to the seat", async () => {
  const site = await start();
  const [host, guest, late] = [site.visitor(), site.visitor(), site.visitor()];
  const form = (await host.open("/")).button("Create room").closest("form");
  const variants = ["classic", "salvo", "ten-ships", "fair-duel"].map((name) => `[name=variant][value=${name}]`);
  for (const field of ["[type=checkbox][name=noTouch]", "[type=checkbox][name=fireAgain]", ...variants])
    expect(form.querySelector(field), field).not.toBeNull();
  const waiting = await host.press("Create room");
  const code = waiting.attribute("a[href*='/r/']", "href").split("/r/")[1];
  expect(target(await guest.request(`/r?code=${code.toLowerCase()}`))).toBe(`/r/${code}`);
  await guest.open(`/r/${code}`);
  expect(guest.cookies.size).toBe(0);
  expect(statusOf(await guest.press("Join"), "phase")).toBe("placing");

  const path = target(await late.request(`/r/${code}`));
  expect(waiting.path).toContain(path);
  expect((await late.post(`/r/${code}/join`)).headers.get("Location")).toContain(`${path}?taken`);
  expect((await late.open(`${path}?taken`)).message).not.toBe("");
  expect((await late.open(path)).message).toBe("");
});

test("Cancel closes a room, whose invitation is then 410", async () => {
  const { host, code } = await room(await start());
  await host.press("Cancel");
  expect((await host.request(`/r/${code}`)).status).toBe(410);
});

test.each([
  [{ noTouch: "on" }, 422],
  [{}, 303],
])("in a room with %o, ships that touch are answered %i", async (fields, status) => {
  const { host, path } = await placing(await start(), fields);
  expect((await host.post(`${path}/fleet`, { fleet: "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2" })).status).toBe(status);
});

test.each([
  [{ fireAgain: "on" }, "you"],
  [{}, "them"],
])("in a room with %o, the turn after a hit is with %s", async (fields, turn) => {
  const { first } = await battle(await start(), fields);
  await first.reload();
  expect(statusOf(await first.press("A1"), "turn")).toBe(turn);
});

test.each([
  ["quick", 10],
  ["standard", 30],
  ["relaxed", 300],
])("clocks=%s gives %i seconds a shot", async (clocks, seconds) => {
  const { first } = await battle(await start(), { clocks });
  expect((await first.reload()).secondsLeft).toBe(seconds);
});

test("variant chooses the game, and one that cannot fire again is 422", async () => {
  const site = await start();
  expect((await placing(site, { variant: "classic" })).host.page.cells("own", "ship")).toHaveLength(17);
  expect((await placing(site, { variant: "ten-ships" })).host.page.cells("own", "ship")).toHaveLength(20);
  expect(statusOf((await placing(site, { variant: "fair-duel" })).host.page, "phase")).toBe("battle");
  expect((await site.visitor().post("/rooms", { variant: "salvo", fireAgain: "on" })).status).toBe(422);
});

test("in a salvo, cell toggles an aim, typed adds cells, and a full salvo fires", async () => {
  const { first, path } = await battle(await start(), { variant: "salvo" });
  const after = async (fields) => first.open(target(await first.post(`${path}/shots`, fields)));
  const AIMED = "[data-sea=enemy] [data-cell=A1][aria-pressed=true]";
  expect(has(await after({ cell: "A1" }), AIMED)).toBe(true);
  expect(has(await after({ cell: "A1" }), AIMED)).toBe(false);
  const fired = await after({ cell: "A1 A2 A3 A4 E5", typed: "1" });
  expect([fired.cells("enemy", "hit").length, stateOf(fired, "enemy", "E5")]).toEqual([4, "miss"]);
});

test("in a salvo, a form with no cell fires the aims", async () => {
  const { first, path } = await battle(await start(), { variant: "salvo" });
  for (const cell of ["A1", "A2", "A3", "A4", "A5"]) await first.post(`${path}/shots`, { cell });
  await first.post(`${path}/shots`);
  expect((await first.open(path)).cells("enemy", "sunk")).toHaveLength(5);
});

test("listed puts a room in the live lists, their states and their streams, and featured picks one", async () => {
  const site = await start();
  const unlisted = await battle(site);
  const listed = [await battle(site, { listed: "on" }), await battle(site, { listed: "on" })];
  const reader = site.visitor();
  await site.clock.advance(2);
  for (const address of ["/", "/live", "/live/state", "/live/any/state"]) {
    const { html } = await reader.open(address);
    for (const { path } of listed) expect(html, address).toContain(path);
    expect(html).not.toContain(unlisted.path);
  }
  const home = await reader.listen("/live");
  await home.next(listed[0].path);
  home.close();
  await listed[0].first.post(`${listed[0].path}/shots`, { cell: "A1" });
  await site.clock.advance(2);
  for (const [index, { path }] of listed.entries()) {
    const id = path.slice(3);
    const stream = await reader.listen(`/live/${id}`);
    const texts = [(await reader.open(`/live?featured=${id}`)).html, (await reader.open(`/live/${id}/state`)).html];
    for (const html of [...texts, await stream.next("data-sea")])
      expect(/<[^>]*data-cell="A1"[^>]*data-state="hit"/.test(html)).toBe(index === 0);
    stream.close();
  }
});

test("/matches lists the player's matches, and before goes on from a key", async () => {
  const site = await start();
  const player = await named(site, "Keen");
  const paths = [];
  for (let count = 0; count < 21; count++) {
    const path = target(await player.post("/bot", { level: "beginner" }));
    await player.post(`${path}/ready`);
    await player.post(`${path}/leave`, { confirmed: "1" });
    paths.push(path);
  }
  const latest = await player.open("/matches");
  const older = await player.open(latest.attribute("a[href^='/matches?before=']", "href"));
  const shown = ({ html }) => paths.filter((path) => html.includes(path));
  expect([shown(latest), shown(older)]).toEqual([paths.slice(1), paths.slice(0, 1)]);
});

test("a seat leads to its player's profile, and data-rating is on the account and the leaderboard", async () => {
  const site = await start();
  const { host, path } = await finished(site);
  for (const [seat, name] of ["Host", "Guest"].entries()) {
    const profile = target(await host.request(`${path}/players/${seat}`));
    expect(profile).toMatch(/^\/players\/[\w-]+$/);
    expect((await host.open(profile)).text("h1")).toContain(name);
  }
  for (const address of ["/account", "/leaderboard"])
    expect((await host.open(address)).attribute("[data-rating]", "data-rating")).toBe("1500");
});
