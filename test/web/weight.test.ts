import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { atHome, battle } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import type { Page, Visitor } from "../support/visitor.ts";

const empty = useDatabase();

const FIRST_VISIT = 90_000;
const BACKGROUND = 75_000;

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
  expect(scripts.map((script) => script.path.split(".")[0])).toEqual(["/assets/page", "/assets/match"]);
  expect(total(scripts)).toBeLessThanOrEqual(25_000);

  expect(total([...assets, ...documents])).toBeLessThanOrEqual(FIRST_VISIT);

  // Once a page has loaded, the service worker fetches what is kept for use with no connection.
  const kept = ["/offline", "/guide", "/no-connection"];
  const keptPages = await Promise.all(kept.map((page) => player.request(page)));
  const keptOnly = keptPages.flatMap(assetsOf).filter((asset) => !assets.some(({ path }) => path === asset));
  const background = await downloadAll(player, [...keptOnly, ...kept, "/sw.js", "/manifest.webmanifest"]);
  const offlineScripts = background.filter(({ path }) => /\/(offline|words-en|thinker|sw)\..*js$/.test(path));
  expect(offlineScripts).toHaveLength(4);
  expect(total(offlineScripts)).toBeLessThanOrEqual(35_000);
  expect(total(background)).toBeLessThanOrEqual(BACKGROUND);

  for (const asset of assets) {
    expect(asset.path).toMatch(/^\/assets\/\w+\.[A-Z0-9]{8}\.\w+$/);
    expect(asset.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  }
});
