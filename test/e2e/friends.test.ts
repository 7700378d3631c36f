import { expect, test } from "vitest";
import { audit } from "../support/audit.ts";
import { button, cellOf, PHONE, see, seePhase, seeState, status, useBrowser } from "../support/browser.ts";
import { dailyBattle, HOUR, inboxOf, wait } from "../support/daily.ts";
import { useDatabase } from "../support/databases.ts";
import { openAs, untilLive } from "../support/duel.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { leave } from "../support/rated.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("two browsers that are never open together finish a match over weeks, and the inbox leads to the next", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await dailyBattle(site);
  // Twelve of the seventeen rounds are posted, since each visit of a browser takes a second.
  const [hulls, water] = [shipCells(), [...WATER]];
  for (const _ of Array(12)) {
    await first.post(`${path}/shots`, { cell: hulls.shift() });
    await second.post(`${path}/shots`, { cell: water.shift() });
  }
  const [ahead, behind] = [await openAs(first, openPage, site.url, PHONE), await openAs(second, openPage, site.url)];
  async function visit(page, act) {
    for (const each of [ahead, behind]) await each.goto("about:blank");
    await wait(site, 23 * HOUR);
    await page.goto(site.url);
    await page.locator("#inbox .button").click();
    await untilLive(page);
    await act();
  }
  const fire = (page, cell) =>
    cellOf(page, "enemy", cell)
      .click()
      .then(() => seeState(page, "enemy", cell, /miss|hit|sunk/));

  await visit(ahead, async () => {
    await ahead.locator("#cells").fill(`${hulls.shift()} ${WATER[0]}`);
    await button(ahead, "Plan shots").tap();
    await see(status(ahead)).toContainText("Your plan stopped at a hit.");
    await see(ahead.locator("#cells")).toHaveValue("");
  });
  await visit(behind, async () => {
    await fire(behind, water.shift());
    for (const cell of water.splice(0, 3)) {
      await cellOf(behind, "enemy", cell).click();
      await see(cellOf(behind, "enemy", cell)).toHaveAttribute("aria-pressed", "true");
    }
    expect(await audit(behind)).toEqual([]);
  });
  await site.stop();
  await site.start();
  for (const cell of hulls) await visit(ahead, () => fire(ahead, cell));
  await see(status(ahead)).toHaveAttribute("data-result", "won");
  await visit(behind, () => see(status(behind)).toHaveAttribute("data-result", "lost"));

  await behind.goto(site.url);
  await see(behind.locator("#inbox")).toBeHidden();
  await ahead.goto(`${site.url}/friends`);
  await see(ahead.locator("[data-score]")).toHaveAttribute("data-score", "1-0");
  expect(await audit(ahead)).toEqual([]);
  await button(ahead, "Invite").tap();
  await seePhase(ahead, "waiting");
  await see(behind).toHaveTitle(/^\(1\) /);
  await see(behind.locator("#inbox-count")).toHaveText("1");
  await see(behind.locator("#inbox-announcer[aria-live]")).toHaveText("Inbox, 1 waiting");
  await button(behind, "Accept").click();
  for (const page of [behind, ahead]) await seePhase(page, "placing");

  // A result that is watched as it comes leaves the inbox, and signing out clears the badge.
  await leave(first, new URL(ahead.url()).pathname);
  await see(status(behind)).toHaveAttribute("data-result", "won");
  await expect.poll(() => inboxOf(second)).toEqual([]);
  await first.post(`${new URL(ahead.url()).pathname}/rematch`);
  const badges = [];
  await behind.exposeFunction("noteBadge", (count) => badges.push(count));
  await behind.addInitScript("navigator.setAppBadge = noteBadge");
  await behind.goto(`${site.url}/account?ask=sign-out`);
  await button(behind.locator("dialog[open]"), "Sign out").click();
  await expect.poll(() => badges.slice(-2)).toEqual([1, 0]);
});
