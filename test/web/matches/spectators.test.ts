import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect } from "node:net";
import { expect, test, vi } from "vitest";
import { chanceOfWinning } from "../../../src/analysis/winning.ts";
import { onlineViewFor } from "../../../src/features/matches/model/online-view.ts";
import { htmlEvent, sendEvent } from "../../../src/web/sse/event-stream.ts";
import { startHeartbeats } from "../../../src/web/sse/heartbeats.ts";
import { updateSince } from "../../../views/matches/update.tsx";
import { en } from "../../../views/messages/en/index.ts";
import { TestClock } from "../../support/clock.ts";
import { useDatabase } from "../../support/databases.ts";
import { prose } from "../../support/event-stream.ts";
import { battle, beginBattle, placing, volley } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("a shot is rendered once for all the spectators, who set no cookie", async () => {
  const site = await startSite(await empty());
  const scene = await battle(site);
  const streams = await Promise.all(Array.from({ length: 30 }, () => site.visitor().listen(scene.path)));
  for (const stream of streams) await stream.next();
  const wording = vi.spyOn(en.status, "theyMissed");
  await volley(scene, ["A9"], []);
  const updates = new Set<string>();
  for (const stream of streams) updates.add(await stream.next("missed at A9"));
  expect([wording.mock.calls.length, updates.size]).toEqual([1, 1]);
  wording.mockRestore();
  expect(streams.flatMap(({ response }) => response.headers["set-cookie"] ?? [])).toEqual([]);
});

test("spectators alone see the chance of winning, worked out once a move and only while one watches", async () => {
  const site = await startSite(await empty());
  const scene = await battle(site);
  const asked = vi.spyOn(site.services().reviews, "chanceOfWinning");
  const player = await scene.first.listen(scene.path);
  await volley(scene, ["J9"], ["A9"]);
  await player.next("missed at A9");
  expect(asked).not.toHaveBeenCalled();

  const streams = await Promise.all([site.visitor(), site.visitor()].map((visitor) => visitor.listen(scene.path)));
  await streams[0].next('data-moves="2"');
  await volley(scene, ["J10"], []);
  const { rules, seas, turn } = (await site.stored(scene.path)).match;
  const first = Math.round(100 * chanceOfWinning({ rules, charts: [seas[0].chart, seas[1].chart], turn }));
  for (const stream of streams)
    expect((await stream.next('data-moves="3"')).match(/\d+%/g)).toEqual([`${first}%`, `${100 - first}%`]);
  expect(asked).toHaveBeenCalledTimes(2);

  for (const stream of streams) stream.close();
  await expect
    .poll(async () => {
      await site.clock.advance(0.25);
      return site.services().matches.watchers.countOf(scene.path.slice(3));
    })
    .toBe(0);
  await scene.second.post(`${scene.path}/shots`, { cell: "B9" });
  await player.next("missed at B9");
  expect(asked).toHaveBeenCalledTimes(2);
  expect(player.raw + (await scene.first.reload()).html).not.toContain("chances");
});

test("a latecomer's clock is as it stands, though the board was drawn for an earlier spectator", async () => {
  const site = await startSite(await empty());
  const { path } = await battle(site);
  await (await site.visitor().listen(path)).next('data-remaining="30000"');
  await site.clock.advance(4);
  expect(await (await site.visitor().listen(path)).next()).toContain('data-remaining="26000"');
});

test("a latecomer is not shown a name that has changed since an earlier spectator came", async () => {
  const site = await startSite(await empty());
  const { first, path } = await battle(site);
  await (await site.visitor().listen(path)).next();
  await first.post("/account/name", { name: "Captain Renamed" });
  expect(prose(await (await site.visitor().listen(path)).next())).toContain('class="unseen">Captain Renamed</h2>');
});

test("an update that skips from placing to the first shot says how many ships are afloat", async () => {
  const site = await startSite(await empty());
  const { one, other, path } = await placing(site);
  const before = await site.stored(path);
  await volley(await beginBattle(one, other), ["A9"], []);
  const after = { ...(await site.stored(path)), seatStates: before.seatStates };
  const [earlier, online] = [before, after].map((each) => onlineViewFor(each, "spectator", 0));
  const props = { online, t: en, cosmeticUrls: site.services().assets.cosmeticUrls, origin: "" };
  expect(updateSince(earlier, props)).toContain(en.board.afloat(5));
});

test("streams that were queued on a connection leave no watcher behind when it closes", async () => {
  const site = await startSite(await empty(), { env: { METRICS: "on" } });
  const { path } = await battle(site);
  const counts = async () => {
    await site.clock.advance(0.25);
    const { html } = await site.visitor().request("/metrics");
    return [site.services().matches.watchers.countOf(path.slice(3)), /^flotilla_streams (\d+)/m.exec(html)[1]];
  };
  const socket = connect(site.port, "127.0.0.1").resume();
  socket.write(`GET ${path}/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`.repeat(3));
  await expect.poll(counts).toEqual([1, "3"]);
  socket.destroy();
  await expect.poll(counts).toEqual([0, "0"]);
});

test("the players and the list see how many watch, through whichever process, until they go or it dies", async () => {
  const database = await empty();
  const site = await startSite(database);
  const ownClock = new TestClock();
  const other = await startSite(database, { clock: ownClock });
  const { first, path } = await battle(site);
  const player = await first.listen(path);
  expect(await player.next()).toContain('id="watchers"></p>');

  const near = await site.visitor().listen(path);
  await Promise.all([other.visitor().listen(path), other.visitor().listen(path)]);
  await ownClock.advance(1);
  await site.clock.advance(1);
  await player.next("3 watching");
  expect((await first.reload()).text("#watchers")).toBe("3 watching");
  expect((await site.visitor().open("/")).text("#live-list")).toContain("3 watching");

  // The other process's clock stands still, so it renews nothing.
  await site.clock.advance(20);
  await player.next("1 watching");
  near.close();
  await expect
    .poll(async () => {
      await site.clock.advance(0.25);
      return (await first.reload()).text("#watchers");
    })
    .toBe("");
});

test("with scripts off, a spectator follows a rematch", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  await first.post(`${path}/leave`, { confirmed: "1" });
  const spectator = site.visitor();
  const refresh = /url=([^"]+)"/.exec((await spectator.open(path)).html)?.[1] as string;
  for (const player of [first, second]) await player.post(`${path}/rematch`);
  expect((await spectator.open(refresh)).path).toBe(`/m/${(await site.stored(path)).nextId}`);
});

test("a reader that takes nothing from one heartbeat to the next is dropped", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const request = get({ host: "127.0.0.1", port: (server.address() as { port: number }).port }, (response) =>
    response.on("error", () => {}).pause(),
  );
  const [, response] = await once(server, "request");
  const clock = new TestClock();
  startHeartbeats(clock).adopt(response, htmlEvent("hello"));
  await clock.advance(45);
  expect(response.destroyed).toBe(false);

  do {
    sendEvent(response, htmlEvent("x".repeat(50_000)));
    await new Promise(setImmediate);
  } while (response.writableLength === 0);
  await clock.advance(30);
  expect(response.destroyed).toBe(true);
  request.destroy();
  server.close();
});
