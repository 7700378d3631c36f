import { expect, test } from "vitest";
import { button, cellOf, MOVING, PHONE, see, seePhase, seeState, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { openAs } from "../support/duel.ts";
import { showpiece } from "../support/showpiece.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("the last sinking is seen first, then the verdict with the review's sentence, a picture and a new opponent", async () => {
  const site = await startSite(await empty());
  const { player, path, toLastShip } = await showpiece(site);
  await toLastShip();
  const page = await openAs(player, openPage, site.url + path, { ...PHONE, ...MOVING });
  await see(page.locator("#enemy-note")).toContainText(/Salty Orca\s*1612.*Last ship!/);
  await page.evaluate(() =>
    document.addEventListener("flotilla:news", () => {
      const { width } = document.querySelector("[data-sea=enemy] .sea").getBoundingClientRect();
      const ribbon = document.querySelector("#ribbon").textContent;
      Object.assign(window, {
        finale: { isLarge: width > 320, ribbon, shells: document.querySelectorAll(".blast").length },
      });
    }),
  );
  await cellOf(page, "enemy", "B10").tap();
  await seePhase(page, "over");
  expect(await page.evaluate("finale")).toEqual({ isLarge: true, ribbon: "Patrol boat sunk!", shells: 1 });

  await see(page.locator("#verdict")).toContainText(/luckier.*Aim \d+%/);
  await see(page.locator(".primary:visible")).toHaveText("New opponent");
  await see(button(page, "New opponent")).toBeInViewport({ ratio: 1 });
  await button(page, "Share").tap();
  await see(page.getByRole("dialog").getByRole("img")).toHaveJSProperty("naturalWidth", 1200);
  await see(page.getByRole("link", { name: site.url + path })).toBeVisible();
  await button(page, "Close").tap();
  await button(page, "New opponent").tap();
  await seePhase(page, "waiting");
});

test("a first visitor fires a first shot with the fourth press, and the language keeps the page's query", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, PHONE);
  await page.getByRole("link", { name: "Play a bot" }).tap();
  await see(button(page, "Play the bot")).toBeInViewport({ ratio: 1 });
  await button(page, "Play the bot").tap();
  await button(page, "Ready").tap();
  await seePhase(page, "battle");
  await site.clock.advance(1);
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await cellOf(page, "enemy", "E5").tap();
  await seeState(page, "enemy", "E5", /miss|hit/);
  await see(page.locator("#clock")).toHaveCount(0);

  await page.goto(`${site.url}/shop?try=lagoon`);
  await page.getByLabel("Menu").tap();
  await button(page, "Deutsch").tap();
  await see(page.locator("html")).toHaveAttribute("lang", "de");
  expect(page.url()).toBe(`${site.url}/shop?try=lagoon`);
});
