import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { atHome, battle } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

const empty = useDatabase();

/** The bytes on the wire, which `fetch` would hide by unpacking them. */
async function download(visitor: Visitor, path: string) {
  const [response] = await once(
    get(visitor.url + path, { agent: false, headers: { Cookie: visitor.cookie, "Accept-Encoding": "gzip" } }),
    "response",
  );
  return { path, bytes: (await buffer(response)).length, headers: response.headers };
}

test("the home and match pages keep to their weight, and their assets are hashed and cached for good", async () => {
  const site = await startSite(await empty());
  const { first: player, path } = await battle(site);
  const pages = [(await atHome(site)).page, await player.reload()];
  const linked = pages.flatMap((page) => [...page.document.querySelectorAll("link[href], script[src]")]);
  const paths = new Set(linked.map((element) => element.getAttribute("href") ?? element.getAttribute("src")));
  const assets = await Promise.all([...paths].map((asset) => download(player, asset)));
  const documents = await Promise.all(["/", path].map((page) => download(player, page)));
  const total = (files: { bytes: number }[]) => files.reduce((sum, file) => sum + file.bytes, 0);

  const scripts = assets.filter((asset) => asset.path.endsWith(".js"));
  expect(scripts).toHaveLength(2);
  expect(total(scripts)).toBeLessThanOrEqual(22_000);
  expect(total([...assets, ...documents])).toBeLessThanOrEqual(90_000);
  for (const asset of assets) {
    expect(asset.path).toMatch(/^\/assets\/\w+\.[A-Z0-9]{8}\.\w+$/);
    expect(asset.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  }
});
