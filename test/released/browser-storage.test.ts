import type { Page } from "playwright";
import { describe, expect, test } from "vitest";
import { BROWSER_FIXTURES, type BrowserStorage, readStorage, seasOn } from "../fixtures/browser-storage.ts";
import { button, DESKTOP, fromMenu, see, shoot, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { installed } from "../support/device.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
// The headless shell never allows notifications.
const openPage = useBrowser("whole");

async function openWith({ localStorage: stored, cosmetics }: BrowserStorage) {
  const { url } = await startSite(await empty());
  const page = await openPage(`${url}/guide`, { ...DESKTOP, serviceWorkers: "allow", permissions: ["notifications"] });
  await installed(page);
  await page.evaluate(
    async ([keys, files]) => {
      Object.assign(localStorage, keys);
      const cache = await caches.open("cosmetics");
      for (const { path, type, text } of files)
        await cache.put(path, new Response(text, { headers: { "Content-Type": type } }));
    },
    [stored, cosmetics] as const,
  );
  await page.goto(`${url}/offline`);
  return page;
}

const firstUnknown = (page: Page) =>
  page.locator("[data-sea=enemy] [data-state=unknown]").first().getAttribute("data-cell");

describe.each(BROWSER_FIXTURES)("what %s kept", (name) => {
  test("opens with its settings, scores and game against a bot, which plays on", async () => {
    const storage = readStorage(name, "bot");
    const page = await openWith(storage);
    await see(status(page)).toHaveAttribute("data-turn", "you");
    expect(await seasOn(page)).toEqual(storage.shown);
    await see(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await see(page.locator("#sound")).not.toBeChecked();
    for (const box of ["#notify", "#aim-first"]) await see(page.locator(box)).toBeChecked();
    await see(page.locator(`img[src="${storage.cosmetics[0].path}"]`).first()).toBeAttached();
    await see(page.locator("#scoreboard .tag")).toBeVisible();
    await see(page.locator("#hint")).toBeEmpty();

    await shoot(page, await firstUnknown(page));
    await see(status(page)).toHaveAttribute("data-turn", "you");
    const played = await seasOn(page);
    expect(played.own).not.toBe(storage.shown.own);
    await page.reload();
    await expect.poll(() => seasOn(page)).toEqual(played);

    await fromMenu(page, "Leave");
    await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await see(page.locator("#scoreboard li")).toHaveText([/0–1 .*Master/, "Ada 1–0 Bo"]);
    await see(page.getByRole("radio", { name: "Master" })).toBeChecked();
    await see(page.getByLabel("Ships can’t touch")).toBeChecked();
    await see(page.getByLabel("Player 2’s name")).toHaveValue("Bo");
  });

  test("opens a game of two players under its cover, and plays on", async () => {
    const storage = readStorage(name, "two-players");
    const page = await openWith(storage);
    await see(button(page, "Continue")).toBeVisible();
    await see(page.locator("[data-cell]")).toHaveCount(0);
    await button(page, "Continue").click();
    await expect.poll(() => seasOn(page)).toEqual(storage.shown);
    await see(page.locator("#scoreboard li")).toHaveText("Ada 1–0 Bo");
    const cell = await firstUnknown(page);
    await shoot(page, cell);
    await button(page, "End turn").click();
    await button(page, "Continue").click();
    await see(page.locator(`[data-sea=own] [data-cell=${cell}]`)).toHaveAttribute("data-last");
  });
});
