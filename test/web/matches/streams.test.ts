import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { beginStream, htmlEvent, sendEvent } from "../../../src/web/sse/event-stream.ts";
import { useDatabase } from "../../support/databases.ts";
import { prose } from "../../support/event-stream.ts";
import { FLEET, shipCells, WATER } from "../../support/fleets.ts";
import { battle, fire, placing } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import { Page } from "../../support/visitor.ts";

const empty = useDatabase();
const parse = (html: string) => new Page("", 200, new Headers(), html);
const swapped = (html: string) =>
  [...parse(html).document.querySelectorAll("[hx-swap-oob]")].map((element) => element.id);

test("every connect begins with the present state, with or without Last-Event-ID", async () => {
  const { first, second, path } = await battle(await startSite(await empty()));
  await fire(first, "A1");
  for (const headers of [{}, { "Last-Event-ID": "1" }]) {
    const stream = await second.listen(path, headers);
    const state = parse(await stream.next());
    expect([state.turn, state.cells("own", "hit"), state.secondsLeft]).toEqual(["you", ["A1"], 30]);
    expect(stream.response.headers).toMatchObject({
      "content-type": "text/event-stream; charset=utf-8",
      "x-accel-buffering": "no",
    });
  }
});

test("a miss sends only what changed, under 1.5 kB, to the opponent and back to the shooter", async () => {
  const { first, second } = await battle(await startSite(await empty()));
  for (const cell of ["A9", "B10", "C10"]) for (const player of [first, second]) await fire(player, cell);
  const stream = await second.listen();
  const version = Number(parse(await stream.next()).attribute("#status", "data-version"));
  const before = stream.raw.length;

  await first.reload();
  const answer = await first.pressWithHtmx("D10");
  const update = await stream.next();
  expect(swapped(update)).toEqual(["status", "own-C10", "own-D10", "shots-turn", "typed-turn", "log"]);
  expect(swapped(answer.html)).toEqual(["status", "enemy-C10", "enemy-D10", "shots-turn", "typed-turn", "log"]);
  expect(update).toContain(`data-version="${version + 1}" data-since="${version}"`);
  expect(Buffer.byteLength(stream.raw.slice(before))).toBeLessThan(1500);
});

test("the updates of a whole match, applied in turn, give the page that a reload gives", async () => {
  const site = await startSite(await empty());
  const { one, other, path } = await placing(site);
  const viewers = [one, other, site.visitor()];
  const streams = await Promise.all(viewers.map((viewer) => viewer.listen(path)));
  const documents = await Promise.all(viewers.map(async (viewer) => (await viewer.request(path)).document));
  const applied = [0, 0, 0];
  const shown = (document: Document) =>
    ["#status", "#stage"].map((id) => document.querySelector(id).outerHTML.replace(/ data-since="\d+"/, ""));

  async function expectInStep() {
    for (const [index, viewer] of viewers.entries()) {
      const fresh = await viewer.request(path);
      await expect
        .poll(() => streams[index].updates.findLast((update) => update.includes("data-version")))
        .toContain(`data-version="${fresh.attribute("#status", "data-version")}"`);
      for (const update of streams[index].updates.slice(applied[index])) {
        applied[index]++;
        for (const element of parse(update).document.querySelectorAll("[hx-swap-oob]")) {
          element.removeAttribute("hx-swap-oob");
          documents[index].getElementById(element.id).replaceWith(element);
        }
      }
      expect(shown(documents[index])).toEqual(shown(fresh.document));
    }
  }

  for (const player of [one, other]) {
    for (const [action, fields] of [["shuffle"], ["fleet", { fleet: FLEET }], ["ready"]] as const) {
      await player.post(`${path}/${action}`, fields);
      await expectInStep();
    }
  }
  const [first, second] = (await one.reload()).turn === "you" ? [one, other] : [other, one];
  for (const [index, cell] of shipCells().entries()) {
    if (index > 0) await second.post(`${path}/shots`, { cell: WATER[index] });
    await first.post(`${path}/shots`, { cell });
    await expectInStep();
  }
  await second.post(`${path}/rematch`);
  await expectInStep();
  expect(documents.map((document) => document.querySelector("#status").getAttribute("data-phase"))).toEqual([
    "over",
    "over",
    "over",
  ]);
});

test("a refusal through htmx brings the whole board and the message", async () => {
  const { second } = await battle(await startSite(await empty()));
  await second.reload();
  const answer = await second.pressWithHtmx("A1");
  expect([answer.status, swapped(answer.html), answer.message]).toEqual([
    409,
    ["status", "stage", "tools", "notice"],
    "It isn’t your turn yet.",
  ]);
});

test("a tab with no stream gets nothing while it is up to date, and otherwise everything", async () => {
  const { first, second, path } = await battle(await startSite(await empty()));
  const version = (await second.reload()).attribute("#status", "data-version");
  expect((await second.request(`${path}/state?version=${version}`)).status).toBe(204);
  await fire(first, "A1");
  expect((await second.request(`${path}/state?version=${version}`)).cells("own", "hit")).toEqual(["A1"]);
});

test("a heartbeat that a page can see comes every 15 s", async () => {
  const site = await startSite(await empty());
  const { one, other, path } = await placing(site);
  const [stream] = await Promise.all([one.listen(), other.listen()]);
  await site.clock.advance(31);
  await one.post(`${path}/shuffle`);
  await stream.next("data-since");
  expect(stream.raw.match(/event: heartbeat\ndata:\n\n/g)).toHaveLength(2);
});

test("a change whose notice was lost is found by its version", async () => {
  const database = await empty();
  const site = await startSite(database);
  // Two servers on the embedded driver share its rows, and hear none of each other's notices.
  const deaf = await startSite(database, { clock: site.clock });
  const { first, path } = await battle(site);
  const stream = await deaf.visitor().listen(path);
  await fire(first, "A1");
  await site.clock.advance(5);
  await stream.next("hit a ship at A1");
  expect(stream.updates.filter((update) => update.includes("data-version"))).toHaveLength(2);
});

test("a proxy that speaks HTTP/1.0 gets the events with no chunks around them", async () => {
  const site = await startSite(await empty());
  const { first, path } = await battle(site);
  let received = "";
  const socket = connect(site.port, "127.0.0.1").on("data", (bytes) => {
    received += bytes;
  });
  socket.write(`GET ${path}/events HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n`);
  await expect.poll(() => received).toContain("data-version");
  await fire(first, "A1");
  await expect.poll(() => received).toContain('data-moves="1"');
  await expect.poll(() => received).toMatch(/\r\n\r\n(data: <[^\r\n]+\n\n){3,4}$/);
  socket.destroy();
});

test("the stream of an unknown match is a 404", async () => {
  const site = await startSite(await empty());
  expect((await site.visitor().listen("/m/nothing")).response.statusCode).toBe(404);
});

test("a line end in a text cannot end an event", () => {
  expect(htmlEvent("a\n\nevent: x\r\nb\rc")).toBe("data: a\ndata: \ndata: event: x\ndata: b\ndata: c\n\n");
});

test("a reader that stops reading is dropped, not buffered for", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const request = get({ host: "127.0.0.1", port: (server.address() as { port: number }).port }, (response) =>
    response.pause(),
  );
  request.on("error", () => {});
  const [, response] = await once(server, "request");
  beginStream(response);
  let mostBuffered = 0;
  for (let sent = 0; sent < 2000 && !response.destroyed; sent++) {
    sendEvent(response, htmlEvent("x".repeat(50_000)));
    mostBuffered = Math.max(mostBuffered, response.writableLength);
    await new Promise(setImmediate);
  }
  expect(response.destroyed).toBe(true);
  expect(mostBuffered).toBeLessThan(400_000);
  request.destroy();
  server.close();
});

test("the page that fired gets its shot as the answer, and the player's other pages get it by stream", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  const [own, other] = [
    await first.listen(path, { "Flotilla-Page": "a" }),
    await first.listen(path, { "Flotilla-Page": "b" }),
  ];
  await Promise.all([own.next(), other.next()]);
  const answer = await first.post(`${path}/shots`, { cell: "E5" }, { "HX-Request": "true", "Flotilla-Page": "a" });
  expect(await other.next("You missed at E5")).toBe(answer.html);

  await second.post(`${path}/shots`, { cell: "A9" });
  expect(await own.next("missed at A9")).toContain(`data-since="${answer.attribute("#status", "data-version")}"`);
  expect(prose(own.raw)).not.toContain("You missed at E5");
});

test("a page that an earlier release drew is told to reload, and is sent no update", async () => {
  const { first, path } = await battle(await startSite(await empty()));
  const headers = { "HX-Request": "true", "Flotilla-Page": "0.5", Referer: first.url + path };
  const answers = [await first.post(`${path}/shots`, { cell: "E5" }, headers)];
  for (const address of [`${path}/state`, `${path}/events`, "/live/events"])
    answers.push(await first.request(address, { headers }));
  for (const answer of answers) expect([answer.status, answer.headers.get("HX-Refresh")]).toEqual([204, "true"]);
  expect((await first.post(`${path}/shots`, { cell: "E5" }, { ...headers, Referer: "" })).status).toBe(200);
});

test("a page that hears shots and fires its own needs no heartbeat, until that stops", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  const page = { "HX-Request": "true", "Flotilla-Page": "a" };
  const stream = await second.listen(path, page);
  await site.clock.advance(10);
  await first.post(`${path}/shots`, { cell: "E5" });
  await second.post(`${path}/shots`, { cell: "E5" }, page);
  await site.clock.advance(14);
  await first.post(`${path}/shots`, { cell: "A9" });
  await stream.next("missed at A9");
  expect(stream.raw).not.toContain("heartbeat");
  await site.clock.advance(2);
  await expect.poll(() => stream.raw).toContain("event: heartbeat");
});

test("a name stays text in the update for a shot, which is the same as a fresh page has", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  await first.post("/account/name", { name: `<b>"Al" & co` });
  await second.reload();
  const stream = await second.listen(path);
  await first.post(`${path}/shots`, { cell: "E5" });
  const update = await stream.next("missed at E5");
  const { html } = await second.reload();
  expect(prose(update)).toContain("&lt;b&gt;&quot;Al&quot; &amp; co missed at E5.");
  for (const part of update.replace(/ data-since="\d+"/, "").split(/<\w+ hx-swap-oob="outer\w+"/))
    expect(html).toContain(part);
});

test("a page that answers a heartbeat is told nothing if it is current, and gets the whole state if it is behind", async () => {
  const { first, second, path } = await battle(await startSite(await empty()));
  const headers = { "Flotilla-Page": "one", "HX-Request": "true" };
  const stream = await second.listen(path, headers);
  const version = parse(await stream.next()).attribute("#status", "data-version");
  const ask = () => second.request(`${path}/state?version=${version}`, { headers });
  expect((await ask()).status).toBe(204);
  await fire(first, "A1");
  expect((await ask()).cells("own", "hit")).toEqual(["A1"]);
});
