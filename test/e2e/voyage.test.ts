import { expect, test } from "vitest";
import { sessions } from "../../src/features/accounts/tables.ts";
import { audit } from "../support/audit.ts";
import { button, cellOf, PHONE, see, seePhase, seeState, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { visitorOf } from "../support/duel.ts";
import { startSite } from "../support/site.ts";
import { botsCells, fireAtBot } from "../support/voyage.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("the first three islands are played on a phone", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/voyage`, PHONE);
  async function tap(cell: string) {
    await site.clock.advance(0.75);
    await see(status(page)).toHaveAttribute("data-turn", "you");
    await cellOf(page, "enemy", cell).tap();
    await seeState(page, "enemy", cell, /hit|sunk/);
  }
  await button(page, "Sail").tap();
  for (const next of ["Fisherman", "Smuggler", "Navigator"]) {
    await button(page, "Ready").tap();
    await seePhase(page, "battle");
    // The first and the last shot are tapped, and the page follows those between, which are posted.
    const cells = await botsCells(site, page.url());
    await tap(cells[0]);
    const player = await visitorOf(site, page);
    await fireAtBot(site, player, player.page.path, cells.slice(1, -1));
    await seeState(page, "enemy", cells.at(-2), /hit|sunk/);
    await tap(cells.at(-1));
    await site.clock.advance(0.25);
    await see(page.locator("#captain .star.held")).toHaveCount(3);
    await see(button(page, `Next: The ${next}`)).toBeInViewport();
    if (next === "Fisherman") await see(page.locator("#new-medals")).toContainText("First victory");
    await button(page, `Next: The ${next}`).tap();
  }

  await seePhase(page, "placing");
  const faults = [];
  for (const path of ["/medals", "/training", "/training/puzzles/1?cell=A1", "/voyage"]) {
    await page.goto(site.url + path);
    faults.push(...(await audit(page)));
  }
  expect(faults).toEqual([]);
  await see(page.locator("[data-stars]")).toHaveAttribute("data-stars", "9");
  await see(page.locator(".map [aria-current]")).toBeInViewport();

  // Back can bring the map from the browser's cache, with the stars as they were before a fight.
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await reloaded;

  await site.db.delete(sessions);
  await page.goto(`${site.url}/voyage`);
  await see(page.locator("#session-notice")).toBeInViewport();
  await page.goto(`${site.url}/training/puzzles/1`);
  const [link, menu] = await Promise.all(
    ["#session-notice a", "#menu"].map((part) => page.locator(part).boundingBox()),
  );
  expect(link.x + link.width, "at sea, the menu covers none of that notice").toBeLessThanOrEqual(menu.x);
});
