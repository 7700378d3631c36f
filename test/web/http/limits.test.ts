import { once } from "node:events";
import { Agent, request } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { players } from "../../../src/features/accounts/tables.ts";
import { matches } from "../../../src/features/matches/store/tables.ts";
import { useDatabase } from "../../support/databases.ts";
import { finishedMatch } from "../../support/finished.ts";
import { battle, fire, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page, Visitor } from "../../support/visitor.ts";

// The figures are those of docs/operations.md. The site's clock stands still, so nothing grows back meanwhile.

const empty = useDatabase();
const start = async (env = {}) => startSite(await empty(), { env: { TRUST_PROXY: "on", ...env } });
const ELSEWHERE = { "X-Forwarded-For": "192.0.2.7" };

/** Sends one request so many times, eight at once, and counts the answers by status. */
async function repeat(visitor: Visitor, times: number, line: string, body = "", more = {}) {
  const [method, path] = line.split(" ");
  const agent = new Agent({ keepAlive: true });
  const headers = {
    Cookie: visitor.cookie,
    Origin: visitor.url,
    "HX-Request": "true",
    "Content-Type": "application/x-www-form-urlencoded",
    ...more,
  };
  const statuses: Record<number, number> = {};
  let left = times;
  const keepSending = async () => {
    while (left-- > 0) {
      const [response] = await once(request(visitor.url + path, { method, headers, agent }).end(body), "response");
      statuses[response.statusCode] = (statuses[response.statusCode] ?? 0) + 1;
      await once(response.resume(), "end");
    }
  };
  await Promise.all(Array.from({ length: 8 }, keepSending));
  agent.destroy();
  return statuses;
}

function expectRefusal(page: Page, reason: RegExp, seconds: number) {
  expect([page.status, page.headers.get("Retry-After")]).toEqual([429, String(seconds)]);
  expect(page.text("main p, #notice")).toMatch(reason);
  expect(page.text("main p, #notice")).toMatch(new RegExp(`Try again in ${seconds} seconds?\\.$`));
}

async function listen(visitor: Visitor, times: number, path: string) {
  const streams = [];
  onTestFinished(() => {
    for (const stream of streams) stream.close();
  });
  while (streams.length < times) streams.push(await visitor.listen(path));
  expect(streams.filter(({ response }) => response.statusCode !== 200)).toHaveLength(0);
  return streams;
}

describe("a player", () => {
  test("who presses too much is told so, loses nothing, holds nobody else up, and soon plays on", async () => {
    const site = await start();
    const { first, second, path } = await battle(site);
    site.clock.skip(1);
    expect(await repeat(first, 605, "POST /theme")).toMatchObject({ 429: 5 });
    await first.reload();
    expectRefusal(await first.pressWithHtmx("A1"), /Too many buttons.*Nothing was changed/, 1);
    const page = await first.post(`${path}/shots`, { cell: "A1" });
    expectRefusal(page, /Too many buttons/, 1);
    expect(page.text("h1")).toBe("Slow ahead");
    for (const action of ["/daily/shots", "/c/any/shots", "/a-route-yet-to-come"])
      expect((await first.post(action)).status).toBe(429);
    expect((await site.stored(path)).match.moves).toEqual([]);
    expect((await second.post(`${path}/control`)).status).toBe(303);

    site.clock.skip(1);
    expect((await fire(first, "A1")).cells("enemy", "hit")).toEqual(["A1"]);
    expect(site.logged.filter((line) => line.includes("too-many-actions"))).toHaveLength(1);
  });

  test("may ask for 240 reviews and 1,200 pages at once, from any address", async () => {
    const site = await start();
    const { host } = await openRoom(site);
    site.clock.skip(60);
    expect(await repeat(host, 240, "GET /m/none/review")).toEqual({ 404: 240 });
    expectRefusal(await host.request("/m/none/review?shot=3", { headers: ELSEWHERE }), /Too many reviews/, 1);
    // A poll counts as a page does, and needs no turn in the page queue.
    expect(await repeat(host, 900, "GET /m/none/state")).toEqual({ 404: 900 });
    expect(await repeat(host, 60, "GET /nowhere")).toEqual({ 404: 59, 429: 1 });
    expectRefusal(await host.request("/", { headers: ELSEWHERE }), /Too many pages/, 1);
  });

  test("spends a review on following a finished match, and with none left still gets the match's page", async () => {
    const site = await start();
    const { first, path } = await finishedMatch(site);
    const prepare = vi.spyOn(site.services().reviews, "prepare");
    site.clock.skip(60);
    expect(await repeat(first, 239, "GET /m/none/review")).toEqual({ 404: 239 });
    expect((await first.request(path)).status).toBe(200);
    expect((await first.request(`${path}?follow`)).status).toBe(200);
    expect(prepare).toHaveBeenCalledTimes(1);

    expectRefusal(await first.request(`${path}/review?follow`), /Too many reviews/, 1);
    expect((await first.request(`${path}?follow`)).status).toBe(200);
    expect(prepare).toHaveBeenCalledTimes(1);
  });

  test("may open 120 rooms an hour, and hold 24 streams", async () => {
    const site = await start();
    const { host, path } = await openRoom(site);
    expect(await repeat(host, 121, "POST /rooms")).toEqual({ 204: 120, 429: 1 });
    for (const way of ["/rooms", "/quick", "/bot", "/challenges"])
      expectRefusal(await host.post(way, { level: "master" }), /Too many rooms/, 30);
    expect(await site.db.$count(matches)).toBe(1 + 120);

    expect(await repeat(host, 20, "GET /m/none/events")).toEqual({ 404: 20 });
    const [stream] = await listen(host, 24, path);
    for (const address of [`${path}/events`, `${path}/events/`, "/live/events"])
      expectRefusal(await host.request(address), /can’t follow along/, 5);
    stream.close();
    await expect.poll(async () => (await host.listen(path)).response.statusCode).toBe(200);
  });
});

describe("a client", () => {
  test("may open 2,400 rooms, ask for 2,400 reviews, press 6,000 times and make 12,000 requests", async () => {
    const site = await start();
    const visitor = site.visitor();
    expect(await repeat(visitor, 2401, "POST /rooms", "variant=none")).toEqual({ 400: 2400, 429: 1 });
    expect(await repeat(visitor, 3600, "POST /theme")).toMatchObject({ 429: 1 });
    expect(await repeat(visitor, 2401, "GET /m/none/review")).toEqual({ 404: 2400, 429: 1 });
    expect(await repeat(visitor, 3599, "GET /manifest.webmanifest")).toEqual({ 200: 3598, 429: 1 });

    const refused = await visitor.request("/");
    expectRefusal(refused, /Too many pages/, 1);
    expect((await visitor.request(refused.attribute("link[rel=stylesheet]", "href"))).status).toBe(200);
    expect((await visitor.request("/healthz")).status).toBe(200);
    expect((await visitor.post("/rooms", {}, ELSEWHERE)).status).toBe(303);
  });

  test("may make 600 guests an hour, which stops no player and no recovery, and may hold 1,000 streams", async () => {
    const site = await start({ TRUST_PROXY: "off" });
    const { host, path } = await openRoom(site);
    expect(await repeat(site.visitor(), 610, "POST /account/name", "name=Skipper")).toMatchObject({ 429: 11 });
    expect(await site.db.$count(players)).toBe(600);
    // With no proxy to vouch for it, the header is only the client's own word.
    expectRefusal(await site.visitor().post("/quick", {}, ELSEWHERE), /Too many new players/, 6);
    expect((await host.post("/quick")).status).toBe(303);
    expect((await site.visitor().post("/recover/code", { email: "someone@example.org" })).status).toBe(303);
    expect((await site.visitor().post("/language", { language: "en" })).status).toBe(303);

    await listen(site.visitor(), 1000, path);
    expectRefusal(await host.request(`${path}/events`), /can’t follow along/, 5);
  });
});

test("a field of over 1,024 characters is too long, however the form is sent", async () => {
  const site = await start({ RATE_LIMITS: "off" });
  const { first, path } = await battle(site);
  const body = new FormData();
  body.set("cell", "E5".padEnd(1025));
  const multipart = await first.request(`${path}/shots`, { method: "POST", body, headers: { Origin: site.url } });
  for (const page of [multipart, await first.post(`${path}/shots`, { cell: "E5".padEnd(1025) })])
    expect([page.status, page.text("h1")]).toEqual([413, "That was too long"]);
  expect((await site.stored(path)).match.moves).toHaveLength(0);
  await first.post(`${path}/shots`, { cell: "E5".padEnd(1024) });
  expect((await site.stored(path)).match.moves).toHaveLength(1);
});

test("RATE_LIMITS=off lifts the limits on rates and streams", async () => {
  const site = await start({ RATE_LIMITS: "off" });
  const { host, path } = await openRoom(site);
  expect(await repeat(host, 130, "POST /rooms", "variant=none")).toEqual({ 400: 130 });
  await listen(host, 25, path);
});
