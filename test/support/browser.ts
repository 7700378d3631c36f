import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright";
import { expect as playwrightExpect } from "playwright/test";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { CHROMIUM_FLAGS, findChromium, findHeadlessShell } from "../../scripts/tools.ts";
import { FLEET } from "./fleets.ts";

/** Assertions that wait for the page. */
export const see = playwrightExpect.configure({ timeout: 20_000 });

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Drawing animations doubles what a test costs, so pages are still unless they are opened with this. */
export const MOVING: BrowserContextOptions = { reducedMotion: "no-preference" };

export type OpenPage = (url: string, options?: BrowserContextOptions) => Promise<Page>;

/** Headless tests have no GPU, so a separate GPU process would only add overhead. */
const FLAGS = [...CHROMIUM_FLAGS, "--disable-gpu", "--in-process-gpu"];

/**
 * Starts one Chromium for the enclosing suite: the lighter headless shell, unless the test needs the whole browser.
 * Each page gets a context of its own, and any script or policy error fails the test.
 */
export function useBrowser(build: "shell" | "whole" = "shell", { backForwardCache = false } = {}): OpenPage {
  let browser: Browser;
  beforeAll(async () => {
    const executablePath = (build === "shell" && findHeadlessShell()) || findChromium();
    const ignoreDefaultArgs = backForwardCache ? ["--disable-back-forward-cache"] : [];
    browser = await chromium.launch({ executablePath, args: FLAGS, ignoreDefaultArgs });
  });
  afterAll(() => browser?.close());

  return async (url, options = DESKTOP) => {
    const context = await browser.newContext({
      serviceWorkers: "block",
      timezoneId: "UTC",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(20_000);
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on(
      "console",
      (message) => /Content Security Policy|did not match/.test(message.text()) && errors.push(message.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const status = (page: Page) => page.locator("#status");
export const cellOf = (page: Page, sea: string, cell: string) => page.locator(`[data-sea=${sea}] [data-cell=${cell}]`);
export const seePhase = (page: Page, phase: string) => see(status(page)).toHaveAttribute("data-phase", phase);
export const seeState = (page: Page, sea: string, cell: string, state: string | RegExp) =>
  see(cellOf(page, sea, cell)).toHaveAttribute("data-state", state);
export const seeLayout = (page: Page, fleet: string) => see(page.locator("#fleet")).toHaveAttribute("value", fleet);

/** Presses an item of the ••• menu. */
export async function fromMenu(page: Page, name: string) {
  await openMenu(page);
  await page.locator("#menu").getByRole("button", { name, exact: true }).click();
}

export async function openMenu(page: Page) {
  if (!(await page.locator("#menu[open]").count())) await page.locator("#menu > summary").click();
}

export async function typeFleet(page: Page, fleet = FLEET) {
  await page.getByLabel("Or type your fleet").fill(fleet);
  await button(page, "Set fleet").click();
  await seeLayout(page, fleet);
}

export async function quickMatch(one: Page, other: Page) {
  await button(one, "Quick match").click();
  await seePhase(one, "waiting");
  await button(other, "Quick match").click();
  for (const page of [other, one]) await seePhase(page, "placing");
}

/** Both players place FLEET and press Ready. Returns the pages in firing order. */
export async function toBattle(one: Page, other: Page) {
  for (const page of [one, other]) {
    await typeFleet(page);
    await button(page, "Ready").click();
  }
  for (const page of [other, one]) await seePhase(page, "battle");
  return (await status(one).getAttribute("data-turn")) === "you" ? [one, other] : [other, one];
}

export async function shoot(page: Page, cell: string) {
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await cellOf(page, "enemy", cell).click();
  await seeState(page, "enemy", cell, /miss|hit|sunk/);
}

/**
 * Takes a turn on each cell by clicks made in the page, which cost a third of the pointer's. It is for the middle of a
 * battle, once `shoot` has shown that the pointer reaches the sea.
 */
export async function shootQuickly(page: Page, cells: string[]) {
  const until = (selector: string) => page.waitForFunction((each) => !!document.querySelector(each), selector);
  for (const cell of cells) {
    const selector = `[data-sea=enemy] [data-cell=${cell}]`;
    await until("#status[data-turn=you]");
    await page.evaluate((each) => document.querySelector<HTMLElement>(each).click(), selector);
    await until(`${selector}:is([data-state=miss], [data-state=hit], [data-state=sunk])`);
  }
}

/** Headless Chromium never hides a tab, so the page is only told that it is hidden. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
