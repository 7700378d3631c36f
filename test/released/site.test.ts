import { expect, test } from "vitest";
import { button, see, seePhase, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { startTwoPlayers } from "../support/device.ts";
import { startSite } from "../support/site.ts";
import { battle, target } from "./support.ts";

const empty = useDatabase();
const openPage = useBrowser();
const start = async (env = {}) => startSite(await empty(), { env });

const PAGES =
  "/ /live /matches /leaderboard /daily /challenges /account /recover /shop /shop/history /offline /no-connection /guide" +
  " /bot /voyage /training /friends /tournaments /about /privacy /developers";
const LANGUAGES = ["en", "de", "es", "fr", "pt-BR", "zh-Hans"];

test("every page is served to a stranger, and sets no cookie", async () => {
  const visitor = (await start()).visitor();
  for (const path of PAGES.split(" ")) {
    const page = await visitor.request(path);
    expect([path, page.status, page.attribute("html", "lang"), visitor.cookies.size]).toEqual([path, 200, "en", 0]);
  }
});

test("/language and /theme are remembered, and lead back", async () => {
  const visitor = (await start()).visitor();
  for (const language of LANGUAGES) {
    expect(target(await visitor.post("/language", { language, back: "/shop" }))).toBe("/shop");
    expect((await visitor.open("/")).attribute("html", "lang")).toBe(language);
  }
  for (const theme of ["dark", "light"]) {
    expect(target(await visitor.post("/theme", { theme, back: "/live" }))).toBe("/live");
    expect((await visitor.open("/")).attribute("html", "data-theme")).toBe(theme);
  }
});

test("the manifest takes language, and the service worker and assets are served", async () => {
  const visitor = (await start()).visitor();
  for (const language of LANGUAGES) {
    expect(JSON.parse((await visitor.request(`/manifest.webmanifest?language=${language}`)).html).lang).toBe(language);
    expect((await visitor.request(`/sw.js?language=${language}`)).headers.get("Content-Type")).toContain("javascript");
  }
  const script = (await visitor.open("/")).attribute("script[src^='/assets/']", "src");
  const asset = await visitor.request(script);
  expect([asset.status, asset.headers.get("Cache-Control")]).toEqual([200, expect.stringContaining("31536000")]);
});

test("/offline has Play the bot, Two players, Continue and End turn, with the online markup", async () => {
  const address = `${(await start()).url}/offline`;
  const [alone, transaction] = [await openPage(address), await openPage(address)];
  await see(alone.locator("[name=level]:checked")).toHaveCount(1);
  await button(alone, "Play the bot").click();
  await seePhase(alone, "placing");
  await see(alone.locator("[data-sea=own] [data-state=ship]")).toHaveCount(17);

  await startTwoPlayers(transaction);
  await button(transaction, "Continue").click();
  await see(status(transaction)).toHaveAttribute("data-turn", "you");
  await transaction.locator("[data-sea=enemy] button[data-cell=A1][data-state=unknown]").click();
  await see(transaction.locator("[data-sea=enemy] [data-cell=A1][data-state=hit][data-last]")).toBeVisible();
  await button(transaction, "End turn").click();
  await see(button(transaction, "Continue")).toBeVisible();
});

test("/healthz answers, and /metrics has every metric behind METRICS and METRICS_TOKEN", async () => {
  const plain = (await start()).visitor();
  expect([(await plain.request("/healthz")).status, (await plain.request("/metrics")).status]).toEqual([200, 404]);

  const METRICS_TOKEN = "sixteen-characters";
  const site = await start({ METRICS: "on", METRICS_TOKEN });
  const { first, path } = await battle(site);
  await first.post(`${path}/shots`, { cell: "A1" });
  await first.request(first.page.attribute("script[src]", "src"));
  const [ended, open] = [await first.listen(path), await first.listen(path)];
  ended.close();
  expect((await first.request("/metrics")).status).toBe(401);
  const scrape = async () =>
    (await first.request("/metrics", { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } })).html;
  await expect.poll(scrape).toMatch(/^flotilla_requests_total\{kind="stream",status="\d+"\} 1$/m);
  const text = await scrape();
  for (const sample of [
    /^flotilla_requests_total\{kind="shot",status="303"\} 1$/m,
    /^flotilla_requests_total\{kind="action",status="303"\} [1-9]/m,
    /^flotilla_requests_total\{kind="asset",status="200"\} 1$/m,
    /^flotilla_requests_total\{kind="page",status="200"\} [1-9]/m,
    /^flotilla_request_seconds_bucket\{kind="shot",le="\+Inf"\} 1$/m,
    /^flotilla_request_seconds_count\{kind="shot"\} 1$/m,
    /^flotilla_request_seconds_sum\{kind="shot"\} \d/m,
    /^flotilla_streams 1$/m,
    /^flotilla_database_up 1$/m,
    /^flotilla_busy_seconds_total [\d.]*[1-9]/m,
    /^process_cpu_seconds_total [\d.]*[1-9]/m,
    /^process_resident_memory_bytes [1-9]\d{7}/m,
    /^process_start_time_seconds [1-9]\d{9}/m,
  ])
    expect(text).toMatch(sample);
  open.close();
});
