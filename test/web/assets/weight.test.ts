import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../../views/messages/languages.ts";
import { useDatabase } from "../../support/databases.ts";
import { atHome, battle } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page, Visitor } from "../../support/visitor.ts";

const empty = useDatabase();

const FIRST_VISIT = 120_000;
const BACKGROUND = 100_000;

/** The bytes on the wire, which `fetch` would hide by unpacking them. */
async function download(visitor: Visitor, path: string) {
  const [response] = await once(
    get(visitor.url + path, { agent: false, headers: { Cookie: visitor.cookie, "Accept-Encoding": "gzip" } }),
    "response",
  );
  return { path, bytes: (await buffer(response)).length, headers: response.headers };
}

const downloadAll = (visitor: Visitor, paths: string[]) =>
  Promise.all([...new Set(paths)].map((path) => download(visitor, path)));
const total = (files: { bytes: number }[]) => files.reduce((sum, file) => sum + file.bytes, 0);
/** All but the PNG icons, which are fetched only for installing the app. */
const assetsOf = (page: Page) => page.html.match(/\/assets\/[\w.-]+\.(js|css|woff2|svg)/g) as string[];

test("the pages and offline play keep to their weight, and assets are hashed and cached for good", async () => {
  const site = await startSite(await empty());
  const { first: player, path } = await battle(site);
  const pages = [(await atHome(site)).page, await player.reload()];
  const documents = await Promise.all(["/", path].map((page) => download(player, page)));
  const assets = await downloadAll(player, pages.flatMap(assetsOf));
  const scripts = assets.filter((asset) => asset.path.endsWith(".js"));
  expect(scripts.map((script) => script.path.split(".")[0])).toEqual([
    "/assets/page",
    "/assets/match",
    "/assets/effects",
  ]);
  // The effects are loaded at the first shot.
  expect(total(scripts.slice(0, 2))).toBeLessThanOrEqual(25_000);
  expect(total(scripts)).toBeLessThanOrEqual(30_000);

  expect(total([...assets, ...documents])).toBeLessThanOrEqual(FIRST_VISIT);

  // Once a page has loaded, the service worker fetches what is kept for use with no connection.
  const kept = ["/offline", "/guide", "/no-connection"];
  for (const t of LANGUAGES) {
    const { language } = t.site;
    await player.post("/language", { language });
    const keptPages = await Promise.all(kept.map((page) => player.request(page)));
    const keptOnly = keptPages.flatMap(assetsOf).filter((asset) => !assets.some(({ path }) => path === asset));
    const background = await downloadAll(player, [...keptOnly, ...kept, "/sw.js", "/manifest.webmanifest"]);
    const offlineScripts = background.filter(({ path }) => /\/(offline|words-[\w-]+|bot-worker|sw)\..*js$/.test(path));
    expect(offlineScripts, language).toHaveLength(4);
    expect(total(offlineScripts), language).toBeLessThanOrEqual(40_000);
    expect(total(background), language).toBeLessThanOrEqual(BACKGROUND);

    const loaded = [...scripts, ...background].filter(({ path }) => path.endsWith(".js"));
    const code = (await Promise.all(loaded.map(({ path }) => player.request(path)))).map(({ html }) => html).join();
    for (const words of [({ status }) => status.youAbsent, ({ review }) => review.noLessons]) {
      expect(LANGUAGES.map(words).filter((text) => code.includes(text))).toEqual([words(t)]);
    }
  }

  for (const asset of assets) {
    expect(asset.path).toMatch(/^\/assets\/[\w-]+\.[A-Z0-9]{8}\.\w+$/);
    expect(asset.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  }
});
