import type { Page } from "playwright";
import { describe, expect, test } from "vitest";
import { button, cellOf, fromMenu, see, seeLayout, seePhase, typeFleet, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { startTwoPlayers } from "../support/device.ts";
import { FLEET, TEN_SHIPS } from "../support/fleets.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const layoutOf = (page: Page) => page.locator("#fleet").getAttribute("value");

describe("on the device", () => {
  const openPage = useBrowser();
  const start = async () => openPage(`${(await startSite(await empty())).url}/offline`);

  async function leave(page: Page) {
    await fromMenu(page, "Leave");
    await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  }

  test("the next player has no ship in hand, and gets no report on the last player's fleet", async () => {
    const page = await start();
    await button(page, "Two players").click();
    await button(page, "Continue").click();
    await typeFleet(page);
    await button(page, "Test this fleet").click();
    await page.locator("#coach-dialog").getByRole("button").click();
    await cellOf(page, "own", "J9").click();
    await button(page, "Ready").click();
    await button(page, "Continue").click();
    const layout = await layoutOf(page);
    await see(page.locator(".held, .picker :checked, #coach-dialog")).toHaveCount(0);
    await page.keyboard.press("Escape");
    expect(await layoutOf(page)).toBe(layout);
  });

  test("a new game forgets the ship that was last handled", async () => {
    const page = await start();
    await page.getByRole("radio", { name: "Ten ships" }).check();
    await button(page, "Play the bot").click();
    await typeFleet(page, TEN_SHIPS);
    await page.locator(".picker input").last().check();
    await leave(page);
    await page.getByRole("radio", { name: "Classic" }).check();
    await button(page, "Play the bot").click();
    await typeFleet(page);
    await button(page, "Rotate").click();
    await see(page.locator("#fleet")).not.toHaveAttribute("value", FLEET);
    await see(page.locator("#notice")).toBeEmpty();
  });

  test("a game that another tab replaces takes its dialog and its announcements with it", async () => {
    const page = await start();
    await button(page, "Play the bot").click();
    await cellOf(page, "own", "A1").press("s");
    await button(page, "Test this fleet").click();
    await see(page.getByRole("dialog")).toBeVisible();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await leave(other);
    await see(button(page, "Two players")).toBeAttached();
    expect(await page.locator("dialog[open], #announcer p:has-text('Carrier')").count()).toBe(0);
  });
});

describe("with the back/forward cache on", () => {
  const openPage = useBrowser("whole", { backForwardCache: true });

  /** Goes to another page and back, and fails unless the browser restored the very page that was left. */
  async function leaveAndReturn(page: Page) {
    // A restored page fires no load event, so Playwright's own navigation and locators cannot follow it.
    const session = await page.context().newCDPSession(page);
    const read = (expression: string) =>
      session.send("Runtime.evaluate", { expression, returnByValue: true }).then(
        ({ result }) => result.value,
        () => undefined,
      );
    await read(`addEventListener("pageshow", ({ persisted }) => {
      window.restored = { persisted, html: document.body.innerHTML, open: document.querySelectorAll("dialog[open]").length };
    }); location.assign("/guide")`);
    await expect.poll(() => read("location.pathname + document.readyState")).toBe("/guidecomplete");
    await read("history.back()");
    await expect.poll(() => read("window.restored?.persisted")).toBe(true);
    return read("window.restored");
  }

  const SCENES: Record<string, (page: Page) => Promise<void>> = {
    async "a fleet's test"(page) {
      await button(page, "Two players").click();
      await button(page, "Continue").click();
      await typeFleet(page);
      await button(page, "Test this fleet").click();
      await see(page.getByRole("dialog")).toBeVisible();
    },
    async "a refusal and a read-out while placing"(page) {
      await button(page, "Two players").click();
      await button(page, "Continue").click();
      await typeFleet(page);
      await cellOf(page, "own", "J9").press("Enter");
      await cellOf(page, "own", "A1").press("Enter");
      await see(page.locator("#notice")).toContainText("overlap");
      await page.keyboard.press("s");
      await page.keyboard.press("?");
      await seeLayout(page, FLEET);
    },
    async "a battle under its rules"(page) {
      await startTwoPlayers(page);
      await button(page, "Continue").click();
      await seePhase(page, "battle");
      await fromMenu(page, "Rules");
    },
  };

  test.each(Object.keys(SCENES))("Back shows only the cover, after %s", async (scene) => {
    const page = await openPage(`${(await startSite(await empty())).url}/offline`);
    await SCENES[scene](page);
    const { html, open } = await leaveAndReturn(page);
    expect(open).toBe(0);
    expect(html).toContain("Pass the device");
    expect(html).not.toMatch(/data-cell|data-state|class="hull|A1-A5|A1 to A5|coach-dialog|can’t overlap/);
  });
});
