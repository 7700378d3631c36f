import type { Page } from "playwright";
import { expect, test } from "vitest";
import { violationsIn } from "../support/audit.ts";
import {
  button,
  cellOf,
  PHONE,
  see,
  seePhase,
  seeState,
  shoot,
  status,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { installed, savedGame } from "../support/device.ts";
import { finishedMatch } from "../support/finished.ts";
import { shipCells } from "../support/fleets.ts";
import { hideForDay, nextNoon, untilPar } from "../support/hunts.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

async function expectSound(page: Page) {
  expect(await violationsIn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
}

/** Presses them all at once, so that each has to wait for the one before. */
const pressAll = (page: Page, cells: string[]) =>
  page.evaluate((names) => {
    for (const name of names) document.querySelector<HTMLElement>(`[data-sea=enemy] [data-cell=${name}]`).click();
  }, cells);

const shownHeat = (page: Page) => page.locator(".heat b:visible:not(:empty)");

test("on a phone, a review jumps to a lesson, steps in place as the server would draw it, and tests a fleet", async () => {
  const site = await startSite(await empty());
  const { path } = await finishedMatch(site);
  const page = await openPage(`${site.url}${path}/review`, PHONE);
  await expectSound(page);
  const lesson = page.locator(".lessons a").last();
  const shot = Number(await lesson.getAttribute("data-shot"));
  await lesson.tap();
  await see(page.locator("#shot-words h1")).toHaveText(`Shot ${shot} of 33`);
  await see(page.locator(".sea:has(.heat b)")).toBeInViewport({ ratio: 1 });
  await button(page, "Previous").tap();

  const served = await site.visitor().request(`${path}/review?shot=${shot - 1}`);
  const same = await page.evaluate((html) => {
    const wanted = new DOMParser().parseFromString(html, "text/html");
    return ["[data-sea=first]", "[data-sea=second]", "#shot-words", "#shot-grade", "#graph"].map((part) =>
      document.querySelector(part).isEqualNode(wanted.querySelector(part)),
    );
  }, served.html);
  expect(same).toEqual([true, true, true, true, true]);

  await button(page, "Test this fleet").first().tap();
  await see(page.locator(".fleet-test strong")).toBeInViewport();
  await button(page, "Test this fleet").tap();
  await see(page.locator(".fleet-test strong"), "the first fleet's result stays").toHaveCount(2);
  await see(page.getByRole("slider"), "and so does the place").toHaveValue(String(shot - 1));
});

test("on a phone with the server stopped, a game has its coach, hints and review, and is not counted", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/offline`, { ...PHONE, serviceWorkers: "allow" });
  await installed(page);
  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.getByRole("radio", { name: "Beginner" }).check();
  await page.getByRole("checkbox", { name: "Fire again" }).check();
  await button(page, "Play the bot").tap();
  await button(page, "Test this fleet").tap();
  await see(page.getByRole("dialog")).toContainText(/It lasts \d+ shots.*a random fleet.*falls first/);
  await button(page, "Close").tap();
  await button(page, "Ready").tap();
  await see(status(page)).toHaveAttribute("data-turn", "you");

  await button(page, "Hint").tap();
  await button(page, "Show hint").tap();
  await see(shownHeat(page)).toHaveCount(100);
  await see(status(page)).toContainText(/Likeliest: [D-G][4-7], at 2\d%/);
  await expectSound(page);
  const [first, ...rest] = shipCells((await savedGame(page)).record.fleets[1]);
  await shoot(page, first);
  await see(shownHeat(page)).toHaveCount(0);
  await page.reload();
  await seePhase(page, "battle");
  await pressAll(page, rest);
  await see(status(page)).toHaveAttribute("data-result", "won");
  await see(page.locator("#scoreboard")).toContainText(/0–0.*Not counted/);

  await button(page, "Review").tap();
  await see(page.locator("#review .sides h2")).toContainText(/luckier|no aim to compare/);
  await button(page, "Last").tap();
  await see(page.locator("#shot-words")).toContainText("You won");
  await button(page, "Test this fleet").last().tap();
  await see(page.locator(".fleet-test")).toBeVisible();
  await see(page).toHaveURL(/shot=[1-9]/);
  await page.reload();
  await see(page.locator("#shot-words")).toContainText("You won");
  await page.getByRole("link", { name: "Back to the game" }).tap();
  await seePhase(page, "over");
});

test("on a phone, the daily hunt is played across midnight, and a challenge is sent and hunted", async () => {
  const site = await startSite(await empty());
  const day = await nextNoon(site);
  await hideForDay(site, day);
  const page = await openPage(`${site.url}/daily`, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await see(page.locator(".sea")).toBeInViewport({ ratio: 1 });
  await cellOf(page, "enemy", "B9").tap();
  await seeState(page, "enemy", "B9", "miss");
  await page.getByLabel("Or type a cell").fill("z9");
  await button(page, "Fire").tap();
  await see(page.locator("#field-error")).toHaveText("Z9 is off the sea.");
  await expectSound(page);
  await untilPar(site, day);
  await nextNoon(site);
  await pressAll(page, shipCells());
  await see(page.locator("h1")).toHaveText("Sunk in 18 shots");
  await button(page, "Copy result").tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Flotilla daily hunt, .*\n18 shots, .*\nAim/,
  );
  await expectSound(page);

  await page.getByRole("link", { name: "Challenge a friend" }).tap();
  await button(page, "Hide a fleet").tap();
  await typeFleet(page, "A1-A5 C1-F1 H3-H5 C7-E7 H9-H10");
  await cellOf(page, "own", "H9").tap();
  await cellOf(page, "own", "J9").tap();
  await button(page, "Ready").tap();
  await see(page.locator("h1")).toHaveText("Your fleet is hidden");
  await expectSound(page);

  const friend = await openPage(await page.locator("#invitation").textContent(), PHONE);
  await pressAll(friend, shipCells());
  await see(friend.locator("h1")).toHaveText("Sunk in 17 shots");
  await see(button(friend, "Hide one in return")).toBeVisible();
  await page.reload();
  await see(page.locator(".scores tbody tr").first()).toContainText("17");
});
