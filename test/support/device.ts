import type { Page } from "playwright";
import { button, cellOf, see, seePhase, status, typeFleet } from "./browser.ts";

export const savedGame = (page: Page) => page.evaluate(() => JSON.parse(localStorage.getItem("flotilla.game")));

export async function startBotGame(page: Page, level: string) {
  await page.getByRole("radio", { name: level }).check();
  await button(page, "Play the bot").click();
  await seePhase(page, "placing");
  await typeFleet(page);
  await button(page, "Ready").click();
  await see(status(page)).toHaveAttribute("data-turn", "you");
}

/** Starts a two-player game in which both place the same fleet. It stops at the hand-over before the first shot. */
export async function startTwoPlayers(page: Page) {
  await button(page, "Two players").click();
  for (const _ of [1, 2]) {
    await button(page, "Continue").click();
    await typeFleet(page);
    await button(page, "Ready").click();
  }
  await seePhase(page, "battle");
}

export async function takeTurn(page: Page, cell: string) {
  await button(page, "Continue").click();
  await cellOf(page, "enemy", cell).click();
  await button(page, "End turn").click();
}

/** The same for many turns, by clicks made in the page, which cost a third of the pointer's. */
export async function takeTurnsQuickly(page: Page, cells: string[]) {
  for (const name of cells.flatMap((cell) => ["Continue", cell, "End turn"])) await page.waitForFunction(pressed, name);
}

/** Runs in the page. Clicks the button with this text or the enemy's cell with this name, and says if there was one. */
function pressed(name: string) {
  const found = [...document.querySelectorAll<HTMLElement>("button:enabled")].find(
    ({ id, textContent }) => id === `enemy-${name}` || textContent.trim() === name,
  );
  found?.click();
  return found !== undefined;
}

/** Waits until the service worker has stored what it needs and taken the page over. */
export const installed = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export const cachedPaths = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map((request) => new URL(request.url).pathname);
  });
