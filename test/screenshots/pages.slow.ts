import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inArray } from "drizzle-orm";
import { onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { players } from "../../src/features/accounts/tables.ts";
import { CATALOGUE } from "../../src/features/shop/catalogue.ts";
import { de } from "../../views/messages/de/index.ts";
import { en } from "../../views/messages/en/index.ts";
import { ENGINES } from "../e2e/engines/browsers.ts";
import { DESKTOP, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { openAs } from "../support/duel.ts";
import { showpiece } from "../support/showpiece.ts";
import { startSite } from "../support/site.ts";
import { tour } from "../support/tour.ts";
import { type Picture, saveSheets } from "./sheets.ts";

// These make pictures for people to look at. The tests of the same pages are in `test/e2e`.

const empty = useDatabase();
const openPage = useBrowser();
const LONG = { timeout: 600_000 };

const MODES = [
  { name: "phone-light", width: 390, height: 664, colorScheme: "light", across: 6, down: 2 },
  { name: "phone-dark", width: 390, height: 664, colorScheme: "dark", across: 6, down: 2 },
  { name: "desktop-light", width: 1366, height: 768, colorScheme: "light", across: 3, down: 4 },
  { name: "desktop-dark", width: 1366, height: 768, colorScheme: "dark", across: 3, down: 4 },
  { name: "sideways", width: 667, height: 300, colorScheme: "light", across: 4, down: 6 },
] as const;

const IN_README = ["desktop-light battle", "phone-light home", "phone-light won"];

test("every page in Chromium", LONG, async () => {
  const site = await startSite(await empty());
  const page = await openPage("about:blank", DESKTOP);
  const pictures = MODES.map((): Picture[] => []);
  await tour(site, page, en, async (name) => {
    for (const [index, { width, height, colorScheme, ...mode }] of MODES.entries()) {
      await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ colorScheme })]);
      const png = await page.screenshot();
      pictures[index].push({ name, png });
      if (IN_README.includes(`${mode.name} ${name}`)) await writeFile(join(ROOT, `docs/images/${name}.png`), png);
    }
    await page.setViewportSize(DESKTOP.viewport);
  });
  for (const [index, { name, across, down }] of MODES.entries()) {
    await saveSheets(page, name, pictures[index], across, down);
  }
});

test("every page in German at 320 px, with the longest names", LONG, async () => {
  const site = await startSite(await empty());
  const page = await openPage("about:blank", { viewport: { width: 320, height: 568 }, hasTouch: true });
  const pictures: Picture[] = [];
  const look = async (name: string) => void pictures.push({ name, png: await page.screenshot() });
  await tour(site, page, de, look, ["Maximiliane Wolkenstein", "W".repeat(24)]);
  await saveSheets(page, "german", pictures, 7, 2);
});

test("every page that has an address in WebKit", LONG, async () => {
  const site = await startSite(await empty());
  const page = await openPage("about:blank", DESKTOP);
  const webKit = await ENGINES.WebKit();
  onTestFinished(webKit.close);
  const pictures: Picture[] = [];
  let shown = "";
  await webKit.open(`${site.url}/healthz`);
  await tour(site, page, en, async (name) => {
    const token = (await page.context().cookies()).find((cookie) => cookie.name === "flotilla")?.value;
    if (shown === page.url() + token && name !== "last-ship") return;
    shown = page.url() + token;
    await webKit.evaluate(`document.cookie = "flotilla=${token};path=/;max-age=${token ? 600 : 0}"`);
    await webKit.open(page.url());
    const finite = "document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity)";
    await webKit.evaluate(`document.fonts.ready.then(() => ${finite}.forEach((each) => each.finish()))`);
    // The first picture makes WebKit paint, and decode the stylesheet's images.
    await webKit.screenshot();
    pictures.push({ name, png: await webKit.screenshot() });
  });
  await saveSheets(page, "webkit", pictures, 4, 4);
});

test("every cosmetic in a battle", LONG, async () => {
  const site = await startSite(await empty());
  const { player, rival, path } = await showpiece(site);
  const page = await openAs(player, openPage, site.url + path, { viewport: { width: 1000, height: 620 } });
  const kinds = ["fleet", "sea", "flag"].map((kind) => CATALOGUE.filter((item) => item.kind === kind));
  const pictures: Picture[] = [];
  for (let at = 0; at < Math.max(...kinds.map(({ length }) => length)); at++) {
    const worn = kinds.flatMap((items) => items[at] ?? []);
    const equippedIds = Object.fromEntries(worn.map(({ kind, id }) => [kind, id]));
    await site.db
      .update(players)
      .set({ equippedIds })
      .where(inArray(players.id, [player.id, rival.id]));
    await page.reload({ waitUntil: "load" });
    pictures.push({ name: worn.map(({ id }) => id).join(", "), png: await page.screenshot() });
  }
  await saveSheets(page, "cosmetics", pictures, 2, 3);
});
