import type { Page } from "playwright";
import { expect, test } from "vitest";
import { button, cellOf, PHONE, see, seePhase, shootQuickly, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame, startTwoPlayers, takeTurn } from "../support/device.ts";
import { shipCells } from "../support/fleets.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const start = async () => openPage(`${(await startSite(await empty())).url}/offline`, PHONE);

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 667, height: 300 },
  { width: 1366, height: 768 },
];

/** Holds the ribbon unfurled, and says whether its words are within the status and clear of the status's button. */
function ribbonFits(page: Page) {
  return page.locator("#ribbon p").evaluate((ribbon) => {
    Object.assign(ribbon.style, { animation: "none", visibility: "visible" });
    const range = document.createRange();
    range.selectNodeContents(ribbon);
    const words = range.getBoundingClientRect();
    const [status, control] = ["#status", "#status button"].map((selector) => document.querySelector(selector));
    const { left, top, width, height } = control.getBoundingClientRect();
    return {
      isClear: words.right <= left && words.left >= 0,
      isWithin: ribbon.getBoundingClientRect().height <= status.getBoundingClientRect().height,
      canPress: control.contains(document.elementFromPoint(left + width / 2, top + height / 2)),
    };
  });
}

async function expectRibbonToFit(page: Page, languages: string[]) {
  for (const language of languages) {
    await page.request.post(new URL("/language", page.url()).href, {
      form: { language },
      headers: { Origin: new URL(page.url()).origin },
    });
    await page.reload();
    await see(page.locator("html")).toHaveAttribute("lang", language);
    await page.locator("#cover button, #ribbon p").first().waitFor({ state: "attached" });
    if (await page.locator("#cover").count()) await page.locator("#cover button").click();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const fits = await ribbonFits(page);
      expect(fits, `${language} ${screen.width}`).toEqual({ isClear: true, isWithin: true, canPress: true });
    }
  }
}

test("a sinking's ribbon leaves room for End turn", async () => {
  const page = await start();
  await startTwoPlayers(page);
  for (const cell of ["J9", "J9"]) await takeTurn(page, cell);
  await button(page, "Continue").click();
  await cellOf(page, "enemy", "J10").click();
  await see(button(page, "End turn")).toBeVisible();
  await expectRibbonToFit(page, ["de", "fr", "pt-BR"]);
});

test("a duel ends with the scoreboard under the bunting, and each hunter's face over their hunt", async () => {
  const page = await start();
  await page.getByRole("radio", { name: "Fair duel" }).check();
  await page.getByRole("radio", { name: "Beginner" }).check();
  await button(page, "Play the bot").click();
  await seePhase(page, "battle");
  await shootQuickly(page, shipCells((await savedGame(page)).record.fleets[1]));
  await see(page.locator("#status")).toHaveAttribute("data-result", "won");
  await see(page.locator("body")).not.toHaveClass(/finale/);
  await see(page.locator(".plate", { hasText: "Your hunt" }).locator("svg.face")).toBeVisible();
  await see(page.locator(".plate", { hasText: "Beginner" }).locator(".face.beginner")).toBeVisible();

  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.evaluate(() => scrollTo(0, 0));
    const bunting = await page.locator("#game").evaluate((game) => {
      const { content, height } = getComputedStyle(game, "::after");
      return content === "none" ? Number.NaN : Number.parseFloat(height);
    });
    expect((await page.locator("#scoreboard").boundingBox()).y).toBeGreaterThanOrEqual(bunting);
    await see(button(page, "Rematch")).toBeInViewport({ ratio: 1 });
  }
});
