import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/engine/random.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { newRoomCode, parseRoomCode } from "../../../src/features/lobby/room-code.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { atHome, joinRoom, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

describe("a room code", () => {
  test.each([
    "KM7X2C",
    "km7x2c",
    " KM7 X2C\n",
    "km7–x2c",
    "K,M;7 X 2 C",
    "ＫＭ７Ｘ２Ｃ",
    "https://flotilla.example/r/KM7X2C?x=1",
  ])("%j reads as the clean form", (text) => {
    expect(parseRoomCode(text)).toEqual({ ok: true, value: "KM7X2C" });
  });

  test.each([
    ["", { reason: "no-code-given" }],
    ["KM7X", { reason: "code-length", part: "KM7X", length: 6 }],
    ["KM7X2O", { reason: "code-character", part: "O" }],
  ])("%j is refused, naming the part", (text, refusal) => {
    expect(parseRoomCode(text)).toEqual({ ok: false, refusal });
  });

  test("that is made can be read back", () => {
    const random = seeded(1);
    for (const code of Array.from({ length: 200 }, () => newRoomCode(random)))
      expect(parseRoomCode(code)).toEqual({ ok: true, value: code });
  });
});

onBothDatabases((empty) => {
  test("the host gets a code, a link and a QR code", async () => {
    const site = await startSite(await empty());
    const { host, link } = await openRoom(site);
    expect(link).toBe(`/r/${host.page.text(".code")}`);
    expect(host.page.text("#invitation")).toBe(site.url + link);
    expect(host.page.attribute(".qr path", "d")).toMatch(/^M4 4\.5h7/);
  });

  test.each([
    [{}, { noTouch: true, fireAgain: false }, "Ships can’t touch"],
    [{ noTouch: undefined, fireAgain: "on" }, { noTouch: false, fireAgain: true }, "Fire again after a hit"],
  ])("the switches %j are the room's rules, and its invitation shows them", async (fields, switches, words) => {
    const site = await startSite(await empty());
    const { path, link } = await openRoom(site, fields);
    expect((await site.stored(path)).match.rules).toMatchObject(switches);
    expect((await site.visitor().open(link)).text(".rules-list")).toContain(words);
  });

  test("a chat app's preview leaves the seat free, and makes no guest", async () => {
    const site = await startSite(await empty());
    const { path, link } = await openRoom(site);
    const preview = site.visitor();
    await preview.open(link);
    await preview.request(link, { method: "HEAD" });
    await preview.request(`${link}/join`);
    expect(preview.cookies.size).toBe(0);
    expect(await site.db.$count(players)).toBe(1);
    expect((await site.stored(path)).match.phase).toBe("waiting");
  });

  test("a code typed on the home page leads to Join", async () => {
    const site = await startSite(await empty());
    const { link, path } = await openRoom(site);
    const guest = await atHome(site);
    expect(
      (await guest.press("Find room", { code: ` ${link.slice(3, 6)}-${link.slice(6).toLowerCase()} ` })).path,
    ).toBe(link);
    expect(await guest.press("Join")).toMatchObject({ path, phase: "placing" });
  });

  test("an unknown code is handed back with a message", async () => {
    const site = await startSite(await empty());
    const page = await (await atHome(site)).press("Find room", { code: "km7x2c" });
    expect(page).toMatchObject({ status: 404, message: "No room has the code KM7X2C. Check it with your friend." });
    expect(page.attribute("#code", "value")).toBe("km7x2c");
  });

  test("the host cannot join their own room", async () => {
    const site = await startSite(await empty());
    const { host, path, link } = await openRoom(site);
    expect((await host.open(link)).path).toBe(path);
    await host.post(`${link}/join`);
    expect((await host.reload()).phase).toBe("waiting");
  });

  test("of two who press Join at once, one is seated and the other watches", async () => {
    const site = await startSite(await empty());
    const { link } = await openRoom(site);
    const rivals = [site.visitor(), site.visitor()];
    for (const rival of rivals) await rival.open(link);
    const pages = await Promise.all(rivals.map((rival) => rival.press("Join")));
    const seen = pages.map((page) => [page.attribute("[data-sea]", "data-sea"), page.message]).sort();
    expect(seen).toEqual([
      ["first", "Someone else took the seat first, so you are watching."],
      ["own", ""],
    ]);
  });

  test("a third visitor watches, and cannot act", async () => {
    const site = await startSite(await empty());
    const { link, path } = await openRoom(site);
    await joinRoom(site, link);
    const third = site.visitor();
    expect(await third.open(link)).toMatchObject({ path, phase: "placing" });
    expect([third.page.cells("first", "unknown").length, third.page.cells("second", "unknown").length]).toEqual([
      100, 100,
    ]);
    for (const action of ["ready", "shuffle", "cancel", "rematch", "control"])
      expect((await third.post(`${path}/${action}`)).status).toBe(403);
    expect(third.cookies.size).toBe(0);
  });

  test("a waiting room's page does not give a spectator its code", async () => {
    const site = await startSite(await empty());
    const { link, path } = await openRoom(site);
    expect((await site.visitor().open(path)).html).not.toContain(link.slice(3));
  });

  test("the clocks wait until both have seen the room full, and a hidden tab has not", async () => {
    const site = await startSite(await empty());
    const { host, link, path } = await openRoom(site);
    const guest = await joinRoom(site, link);
    await site.clock.advance(150);
    await host.request(`${path}/state?hidden`);
    await site.clock.advance(1);
    expect((await site.stored(path)).startedAt).toBeNull();

    await host.reload();
    await site.clock.advance(2.25);
    expect(await guest.reload()).toMatchObject({ phase: "placing", secondsLeft: 58 });
  });

  test("a guest whose host never comes can cancel with no loss, but not once the host is there", async () => {
    const site = await startSite(await empty());
    const deserted = await openRoom(site);
    expect((await (await joinRoom(site, deserted.link)).press("Cancel")).path).toBe("/");
    expect((await site.stored(deserted.path)).match.result).toEqual({ reason: "cancelled", winner: null });

    const { host, link } = await openRoom(site);
    const guest = await joinRoom(site, link);
    await host.reload();
    await site.clock.advance(0.25);
    expect(await guest.press("Cancel")).toMatchObject({ status: 409, phase: "placing" });
  });

  test("a cancelled room says so", async () => {
    const site = await startSite(await empty());
    const { host, link } = await openRoom(site);
    const guest = site.visitor();
    await guest.open(link);
    await host.press("Cancel");
    const page = await guest.press("Join");
    expect([page.status, page.text("h1")]).toEqual([410, "This room was closed"]);
  });

  test("an unused room expires after an hour", async () => {
    const site = await startSite(await empty());
    const { host, link } = await openRoom(site);
    await site.idle(3590);
    await site.clock.advance(9);
    expect((await site.visitor().open(link)).status).toBe(200);
    await site.clock.advance(1);
    const page = await site.visitor().open(link);
    expect([page.status, page.text("h1")]).toEqual([410, "This room has expired"]);
    expect((await host.reload()).text("h1")).toBe("Expired");
  });

  test("a code that is taken is drawn again", async () => {
    const database = await empty();
    const links = [];
    // The same seed draws the same first code.
    for (const _ of [1, 2]) links.push((await openRoom(await startSite(database, { seed: 5 }))).link);
    expect(links[1]).toMatch(/^\/r\/\w{6}$/);
    expect(links[1]).not.toBe(links[0]);
  });
});
