import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { WATER } from "../support/fleets.ts";
import { startSite } from "../support/site.ts";
import {
  all,
  battle,
  begin,
  FLEET,
  finished,
  HTMX,
  HULLS,
  has,
  layoutOf,
  placing,
  room,
  stateOf,
  statusOf,
  target,
} from "./support.ts";

const empty = useDatabase();
const start = async () => startSite(await empty());
const PHRASES = ["ahoy", "good-luck", "nice-shot", "so-close", "ouch", "thinking", "thanks", "good-game"];

test("Set fleet, a ship's move, Rotate, Shuffle and Ready arrange a fleet", async () => {
  const { host, guest, path } = await placing(await start());
  const set = await host.press("Set fleet", { fleet: "a5–a1, 1C-1F;Ｈ３-Ｈ５\nC7—E7  J10-J9" });
  expect(layoutOf(set)).toBe(FLEET);
  expect([set.cells("own", "ship").sort(), set.cells("own", "water").length]).toEqual([HULLS.toSorted(), 83]);
  target(await host.post(`${path}/ships`, { ship: "4", cell: "J7" }));
  expect(layoutOf(await host.open(path))).toContain("J7-J8");
  expect((await host.open(`${path}?ship=3`)).attribute("[name=ship][checked]", "value")).toBe("3");
  const turned = layoutOf(await host.press("Rotate"));
  expect(turned).toMatch(/^A1-A5 C1-F1 H3-H5 ([A-J])\d+-\1\d+ J7-J8$/);
  expect(layoutOf(await host.press("Shuffle"))).not.toBe(turned);
  await host.press("Ready");
  expect((await host.post(`${path}/shuffle`)).status).toBe(409);
  expect(statusOf(await guest.press("Ready"), "phase")).toBe("battle");
});

test("a refused fleet is 422 with the reason and the board, and typed hands its text back", async () => {
  const { host, path } = await placing(await start());
  const before = layoutOf(host.page);
  const plain = await host.post(`${path}/fleet`, { fleet: "A1-B2" });
  const typed = await host.post(`${path}/fleet`, { fleet: "A1-B2", typed: "1" });
  expect([plain.status, layoutOf(plain), typed.status, layoutOf(typed)]).toEqual([422, before, 422, "A1-B2"]);
  expect(typed.message).toContain("A1-B2");
});

test("a cell's button and Fire shoot, and the markup follows for both players and a spectator", async () => {
  const site = await start();
  const { host, first, second, path } = await battle(site);
  const opening = await first.open(path);
  expect(opening.cells("enemy", "unknown")).toHaveLength(100);
  expect(has(opening, "section[data-sea=enemy] button[name=cell][value=E5][data-cell=E5]")).toBe(true);
  expect(opening.attribute("[name=turn]", "value")).toBe("0");
  const hit = await first.press("J9");
  expect(hit.attribute("[data-cell=J9][data-state=hit][data-last]", "aria-label")).toMatch(/^J9, hit/);
  expect([statusOf(hit, "phase"), statusOf(hit, "turn")]).toEqual(["battle", "them"]);
  expect(statusOf(await site.visitor().open(path), "turn")).toBe(second === host ? "first" : "second");
  await second.open(path);
  expect(stateOf(await second.press("Fire", { cell: "5e" }), "enemy", "E5")).toBe("miss");
  await first.post(`${path}/shots`, { cell: "J10", turn: "2" });

  const watched = await site.visitor().open(path);
  for (const [page, sea] of [
    [await first.open(path), "enemy"],
    [await second.open(path), "own"],
    [watched, second === host ? "first" : "second"],
  ]) {
    expect(["J9", "J10", "I9"].map((cell) => stateOf(page, sea, cell))).toEqual(["sunk", "sunk", "clear"]);
    expect(all(page, `[data-sea=${sea}] [data-cell][data-last]`).map(({ dataset }) => dataset.cell)).toEqual(["J10"]);
  }
});

test("a refusal is 422 for what was typed, 409 for the moment, 403 for a spectator and 400 for a missing field", async () => {
  const site = await start();
  const { first, second, path } = await battle(site);
  const shots = `${path}/shots`;
  const typed = await first.post(shots, { cell: "Z99", typed: "1" });
  expect([typed.status, has(typed, "input[name=cell][value=Z99]")]).toEqual([422, true]);
  expect((await first.post(shots, { cell: "A1", turn: "4" })).status).toBe(409);
  expect((await second.post(shots, { cell: "A1" })).status).toBe(409);
  expect((await site.visitor().post(shots, { cell: "A1" })).status).toBe(403);
  expect((await first.post("/bot")).status).toBe(400);
  expect((await first.post(shots, { cell: "A1" }, { Origin: "http://other.example" })).status).toBe(403);
  expect((await first.post(shots, { cell: "A".repeat(1025) })).status).toBe(413);
  expect(target(await first.request(`${shots}?cell=A1`))).toBe(path);
  expect((await first.open(path)).cells("enemy", "unknown")).toHaveLength(100);
});

test("with HX-Request a shot answers with swaps, and the state is 204 while its version is current", async () => {
  const { first, second, path } = await battle(await start());
  const version = statusOf(await second.open(path), "version");
  expect((await second.request(`${path}/state?version=${version}`)).status).toBe(204);
  const answer = await first.post(`${path}/shots`, { cell: "A1", turn: "0" }, HTMX);
  expect([answer.status, has(answer, "[hx-swap-oob][data-phase]"), has(answer, "head title")]).toEqual([
    200,
    true,
    false,
  ]);
  const state = await second.request(`${path}/state?version=${version}`);
  expect([stateOf(state, "own", "A1"), statusOf(state, "turn")]).toEqual(["hit", "you"]);
  const current = `${path}/state?version=${statusOf(state, "version")}`;
  await first.post(`${path}/talk`, { phrase: "ahoy" });
  expect(has(await second.request(current), "[data-phrase=ahoy]")).toBe(true);
});

test("a state asked for with hidden does not count as seeing the room full, so the clocks wait", async () => {
  const site = await start();
  const { host, path, code } = await room(site);
  const guest = site.visitor();
  await guest.open(target(await guest.post(`/r/${code}/join`)));
  for (const query of ["?hidden", ""]) {
    await host.request(`${path}/state${query}`);
    await site.clock.advance(2);
    expect(has(await guest.open(path), "[role=timer]")).toBe(query === "");
  }
});

test("the stream gives the whole state, then changes, watchers, chances, a heartbeat and signed-out", async () => {
  const site = await start();
  const { first, path } = await battle(site);
  const stream = await first.listen(path);
  expect(stream.response.headers).toMatchObject({
    "content-type": expect.stringContaining("text/event-stream"),
    "x-accel-buffering": "no",
  });
  const whole = await stream.next("data-phase");
  expect(whole.match(/data-cell=/g)).toHaveLength(200);
  await first.post(`${path}/shots`, { cell: "A1" });
  const change = await stream.next('data-state="hit"');
  expect(change).toContain(`data-since="${/data-version="(\d+)"/.exec(whole)[1]}"`);
  const watcher = await site.visitor().listen(path);
  await site.clock.advance(15);
  expect(await stream.next("1 watching")).not.toContain("data-version");
  await expect
    .poll(() => watcher.updates.some((html) => /\d%/.test(html) && !html.includes("data-version")))
    .toBe(true);
  await expect.poll(() => stream.raw).toContain("event: heartbeat\n");
  await first.post("/account/sign-out", { confirmed: "1" });
  await expect.poll(() => stream.closed).toBe(true);
  expect(stream.raw).toContain("event: signed-out\n");
  watcher.close();
});

test("open shows each dialog, and Leave asks before it ends the match", async () => {
  const site = await start();
  const { host, guest, path } = await battle(site);
  expect(has(await host.open(path), "dialog[open]")).toBe(false);
  for (const [name, words] of Object.entries({ rules: "Ships can’t touch", leave: "Leave", talk: "Ahoy" }))
    expect((await host.open(`${path}?open=${name}`)).text("dialog[open]")).toContain(words);
  await host.open(path);
  const asked = await host.press("Leave");
  expect([statusOf(asked, "phase"), has(asked, "dialog[open] [name=confirmed]")]).toEqual(["battle", true]);
  target(await host.post(`${path}/leave`, { confirmed: "1" }));
  const ends = [await host.open(path), await guest.open(path), await site.visitor().open(path)];
  expect(ends.map((page) => statusOf(page, "result"))).toEqual(["lost", "won", "second"]);
  expect(statusOf(ends[0], "phase")).toBe("over");
  for (const sea of ["own", "enemy"]) expect(ends[0].cells(sea, "ship")).toHaveLength(17);
});

test("a match that nobody won is drawn", async () => {
  const site = await startSite(await empty(), { env: { ABSENCE_SECONDS: "5" } });
  const { host, path } = await battle(site);
  await site.clock.advance(40);
  expect(statusOf(await host.open(path), "result")).toBe("drawn");
});

test("Take back control ends auto-play", async () => {
  const site = await start();
  const { first, path } = await battle(site);
  await site.clock.advance(30);
  expect((await first.open(path)).button("Take back control").closest("form").getAttribute("action")).toBe(
    `${path}/control`,
  );
  expect((await first.press("Take back control")).button("Take back control")).toBeUndefined();
});

test("Rematch begins when both have pressed it, and follow leads on to it", async () => {
  const { host, guest, path } = await finished(await start());
  await host.open(path);
  await host.press("Rematch");
  const next = target(await guest.post(`${path}/rematch`));
  expect(next).not.toBe(path);
  expect((await host.request(path)).status).toBe(200);
  expect(target(await host.request(`${path}?follow`))).toBe(next);
  expect(statusOf(await host.open(next), "phase")).toBe("placing");
});

test.each(PHRASES)("the phrase %s reaches the opponent as data-phrase", async (phrase) => {
  const { host, guest, path } = await placing(await start());
  target(await host.post(`${path}/talk`, { phrase }));
  expect((await guest.open(path)).attribute("[data-phrase]", "data-phrase")).toBe(phrase);
});

test("muted hides table talk until it is 0, and too much talk is 429", async () => {
  const { host, guest, path } = await placing(await start());
  for (const muted of ["1", "0"]) {
    target(await guest.post(`${path}/mute`, { muted }));
    await host.post(`${path}/talk`, { phrase: "ahoy" });
    expect(has(await guest.open(path), "[data-phrase]")).toBe(muted === "0");
  }
  const statuses = [];
  for (let said = 0; said < 20; said++) statuses.push((await host.post(`${path}/talk`, { phrase: "ouch" })).status);
  expect(statuses.at(-1)).toBe(429);
});

test("a quick match played out ends with data-rating", async () => {
  const site = await start();
  const [one, other] = [site.visitor(), site.visitor()];
  await one.post("/quick");
  const path = target(await other.post("/quick"));
  const { first, second } = await begin(one, other, path);
  for (const [index, cell] of HULLS.entries()) {
    if (index > 0) await second.post(`${path}/shots`, { cell: WATER[index] });
    await first.post(`${path}/shots`, { cell });
  }
  expect((await first.open(path)).attribute("[data-rating]", "data-rating")).toBe("1662");
});

test("the replay, the review and the record are 409 until the match is over", async () => {
  const { host, path } = await battle(await start());
  for (const page of ["replay", "review", "record"]) expect((await host.request(`${path}/${page}`)).status).toBe(409);
});

test("the replay and the review take shot and play, the review takes test, and the record downloads", async () => {
  const { first, host, path } = await finished(await start());
  for (const page of ["replay", "review"]) {
    const at = (query) => first.open(`${path}/${page}?${query}`);
    const sunk = async (query) => (await at(query)).cells("enemy", "sunk").length;
    expect((await at("shot=2")).text("#shot-words")).toContain("Shot 2 of 3");
    expect([await sunk("shot=0"), await sunk("shot=999")]).toEqual([0, await sunk("shot=3")]);
    expect(has(await at("shot=1"), "meta[http-equiv=refresh]")).toBe(false);
    expect((await at("shot=1&play")).attribute("meta[http-equiv=refresh]", "content")).toContain("shot=2");
  }
  expect((await first.open(`${path}/review`)).html).not.toContain("It lasts");
  for (const seat of [0, 1])
    expect((await first.open(`${path}/review?test=${seat}`)).text(`#fleet-${seat}`)).toContain("It lasts");
  const record = await first.request(`${path}/record`);
  const [a, b] = first === host ? [1, 2] : [2, 1];
  expect(record.headers.get("Content-Disposition")).toMatch(/^attachment/);
  expect(record.html.split("\n")).toEqual(
    expect.arrayContaining([
      ...["flotilla-record 1", "variant classic", "size 10", "ships 5 4 3 3 2", "no-touch yes", "fire-again no"],
      ...['player 1 "Host"', 'player 2 "Guest"', `fleet 1 ${FLEET}`, `fleet 2 ${FLEET}`, `first ${a}`],
      ...[`moves ${a}:J9x ${b}:E5 ${a}:J10#`, `result ${a} left`, expect.stringMatching(/^ended [\d-]+T[\d:]+Z$/)],
    ]),
  );
});

test("pages name their previews, which are 1200×630 PNGs, and shot picks a match's", async () => {
  const site = await start();
  const { path } = await finished(site);
  const page = await site.visitor().open(path);
  expect(page.attribute("[property='og:image']", "content")).toContain(`${site.url}${path}/preview.png`);
  expect(has(page, "[property='og:title']") && has(page, "[name='twitter:card']")).toBe(true);
  const pictures = new Set();
  for (const address of ["/preview.png", "/preview-room.png", `${path}/preview.png`, `${path}/preview.png?shot=1`]) {
    const response = await fetch(site.url + address);
    const png = Buffer.from(await response.arrayBuffer());
    expect([response.headers.get("Content-Type"), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "image/png",
      1200,
      630,
    ]);
    expect(response.headers.getSetCookie()).toEqual([]);
    pictures.add(png.toString("base64"));
  }
  expect(pictures.size).toBe(4);
});
