import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { battle, fire } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

const empty = useDatabase();

async function scrape(site: Site) {
  const lines = (await site.visitor().request("/metrics")).html.trimEnd().split("\n");
  for (const line of lines) expect(line).toMatch(/^# (HELP|TYPE) \w+ .+$|^\w+(\{(\w+="[\w.+]+",?)+\})? [\d.e+-]+$/);
  return Object.fromEntries(lines.map((line) => line.split(" ")).map(([name, value]) => [name, Number(value)]));
}

test("health needs no session, and metrics are off unless asked for", async () => {
  const site = await startSite(await empty());
  const health = await site.visitor().request("/healthz");
  expect([health.status, health.html, health.headers.get("Cache-Control")]).toEqual([200, "ok\n", "no-store"]);
  expect((await site.visitor().request("/metrics")).status).toBe(404);
});

test("metrics count and time answers, follow streams, and name no match", async () => {
  const site = await startSite(await empty(), { env: { METRICS: "on" } });
  const { first, second, path } = await battle(site);
  const stream = await second.listen();
  await fire(first, "A1");
  await fire(second, "A1");
  await first.request("/nowhere");
  const samples = await scrape(site);
  expect(samples).toMatchObject({
    'flotilla_requests_total{kind="shot",status="303"}': 2,
    'flotilla_requests_total{kind="page",status="404"}': 1,
    'flotilla_request_seconds_bucket{kind="shot",le="+Inf"}': 2,
    'flotilla_request_seconds_count{kind="shot"}': 2,
    flotilla_streams: 1,
    flotilla_database_up: 1,
  });
  const buckets = Object.keys(samples).filter((name) => name.includes('_bucket{kind="page"'));
  const counts = buckets.map((name) => samples[name]);
  expect(counts).toEqual(counts.toSorted((one, other) => one - other));
  expect(samples['flotilla_request_seconds_sum{kind="shot"}']).toBeGreaterThan(0);
  expect(Object.keys(samples).join()).not.toContain(path);

  stream.close();
  await expect.poll(async () => (await scrape(site)).flotilla_streams).toBe(0);
});

test("with METRICS_TOKEN, only its bearer may read them", async () => {
  const METRICS_TOKEN = "sixteen-letters-or-more";
  const site = await startSite(await empty(), { env: { METRICS: "on", METRICS_TOKEN } });
  const statusWith = async (headers: Record<string, string>) =>
    (await site.visitor().request("/metrics", { headers })).status;
  expect(await statusWith({})).toBe(401);
  expect(await statusWith({ Authorization: "Bearer another" })).toBe(401);
  expect(await statusWith({ Authorization: `Bearer ${METRICS_TOKEN}` })).toBe(200);
});
