import { expect, test } from "vitest";
import { de } from "../../views/messages/de/index.ts";
import { button, cellOf, fromMenu, PHONE, see, seePhase, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { cachedPaths, installed } from "../support/device.ts";
import { misfits } from "../support/misfits.ts";
import { startSite } from "../support/site.ts";
import { tour } from "../support/tour.ts";

const empty = useDatabase();
const openPage = useBrowser();

const wordFiles = (paths: string[]) =>
  [...new Set(paths.flatMap((path) => /[\w-]*words-[\w-]+/.exec(path) ?? []))].sort();

test("a device keeps one language, the switch replaces it, and offline play speaks it with no connection", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/offline`, { ...PHONE, locale: "pt-BR", serviceWorkers: "allow" });
  await see(button(page, "Jogar contra o bot")).toBeVisible();
  await installed(page);
  expect(wordFiles(await cachedPaths(page))).toEqual(["analysis-words-pt-BR", "words-pt-BR"]);

  await fromMenu(page, "Français");
  await see(button(page, "Affronter le bot")).toBeVisible();
  await page.goto(`${site.url}/guide`);
  await see(page.locator("h1")).toHaveText("Comment jouer");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/-fr$/)]);
  await installed(page);
  expect(wordFiles(await cachedPaths(page))).toEqual(["analysis-words-fr", "words-fr"]);

  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(site.url);
  await button(page, "Affronter le bot").click();
  await seePhase(page, "placing");
  await button(page, "Prêt").click();
  await see(status(page).locator("h1")).toHaveText("À toi");
  await button(page, "Indice").click();
  await button(page, "Voir l’indice").click();
  await see(status(page)).toContainText("La plus probable");
  await cellOf(page, "enemy", "E5").click();
  await see(cellOf(page, "enemy", "E5")).toHaveAccessibleName(/^E5, (raté|touché)/);

  // Another language has to come from the server, and asking for one loses nothing.
  await fromMenu(page, "Deutsch");
  await page.getByRole("link", { name: "Jouer hors ligne" }).click();
  await see(cellOf(page, "enemy", "E5")).toHaveAccessibleName(/^E5, (raté|touché)/);
});

test("German fits a 320 px phone on every kind of page", async () => {
  const site = await startSite(await empty());
  const page = await openPage("about:blank", { ...PHONE, viewport: { width: 320, height: 568 } });
  const found: string[] = [];
  await tour(site, page, de, async (name) => {
    // A locator would make each new page compile Playwright's own script.
    expect(await page.evaluate(() => document.documentElement.lang), name).toBe("de");
    found.push(...(await misfits(site, page)).map((text) => `${name}: ${text}`));
  });
  expect(found.join(" | ")).toBe("");
});
