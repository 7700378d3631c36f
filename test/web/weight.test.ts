import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { atHome, battle } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import type { Page, Visitor } from "../support/visitor.ts";

const empty = useDatabase();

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
const assetsOf = (page: Page) => page.html.match(/\/assets\/[\w.]+\.(js|css|woff2|svg)/g) as string[];

test("the pages and offline play keep to their weight, and assets are hashed and cached for good", async () => {
  const site = await startSite(await empty());
  const { first: player, path } = await battle(site);
  const pages = [(await atHome(site)).page, await player.reload()];
  const documents = await Promise.all(["/", path].map((page) => download(player, page)));
  const assets = await downloadAll(player, pages.flatMap(assetsOf));
  const scripts = assets.filter((asset) => asset.path.endsWith(".js"));
  expect(scripts.map((script) => script.path.split(".")[0])).toEqual(["/assets/page", "/assets/match"]);
  expect(total(scripts)).toBeLessThanOrEqual(22_000);

  // A first visit also has the service worker fetch what offline play needs.
  const shell = await player.request("/offline");
  const offlineOnly = assetsOf(shell).filter((asset) => !assets.some(({ path }) => path === asset));
  const offlineScripts = await downloadAll(player, [...offlineOnly, "/sw.js"]);
  const shells = await downloadAll(player, ["/offline", "/no-connection", "/manifest.webmanifest"]);
  expect(offlineScripts).toHaveLength(3);
  expect(total(offlineScripts)).toBeLessThanOrEqual(35_000);
  expect(total([...assets, ...documents, ...offlineScripts, ...shells])).toBeLessThanOrEqual(90_000);

  for (const asset of assets) {
    expect(asset.path).toMatch(/^\/assets\/\w+\.[A-Z0-9]{8}\.\w+$/);
    expect(asset.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  }
});
