import type { Page } from "playwright";
import { describe, expect, test } from "vitest";
import {
  button,
  cellOf,
  PHONE,
  see,
  seePhase,
  shoot,
  shootQuickly,
  status,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame } from "../support/device.ts";
import { openAs } from "../support/duel.ts";
import { cellsAndWater, FLEET, fleet, rulesOf, shipCells, TEN_SHIPS } from "../support/fleets.ts";
import { roomBattle } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

async function fireSalvo(page: Page, cells: string[]) {
  await see(status(page)).toHaveAttribute("data-turn", "you");
  for (const cell of cells) await cellOf(page, "enemy", cell).tap();
  await see(page.locator("#aimed")).toHaveAttribute("data-full");
  await see(button(page, "Fire")).toBeInViewport({ ratio: 1 });
  await button(page, "Fire").tap();
  await see(cellOf(page, "enemy", cells[0])).not.toHaveAttribute("data-state", "unknown");
}

/** Fires at the next of the cells: with the pointer the first time, and then quickly. */
function gunOf(page: Page) {
  let fired = 0;
  return (cells: string[]) => (fired++ === 0 ? shoot(page, cells.shift()) : shootQuickly(page, cells.splice(0, 1)));
}

describe("online, played to its end:", () => {
  test.each([
    ["salvo", FLEET],
    ["ten-ships", TEN_SHIPS],
    ["fair-duel", ""],
  ])("%s", async (variant, layout) => {
    const site = await startSite(await empty());
    const { first, second, path, firstSeat } = await roomBattle(site, { variant }, layout);
    const page = await openAs(first, openPage, site.url + path, PHONE);
    const { seas } = (await site.stored(path)).match;
    const target = cellsAndWater(seas[1 - firstSeat].fleet);
    const shots = [...target.hulls, ...target.water];
    const { water } = cellsAndWater(seas[firstSeat].fleet);
    const fireNext = gunOf(page);

    for (let match = (await site.stored(path)).match; !match.result; match = (await site.stored(path)).match) {
      const count = variant === "salvo" ? 5 - match.seas[match.turn].chart.sunk.length : 1;
      if (match.turn !== firstSeat)
        await second.post(`${path}/shots`, { cell: water.splice(0, count).join(), typed: "1" });
      else if (variant === "salvo") await fireSalvo(page, shots.splice(0, count));
      else await fireNext(shots);
    }
    await see(status(page)).toHaveAttribute("data-result", "won");
    await see(page.locator("[data-sea=own] [data-state=ship]")).toHaveCount(target.hulls.length);
  });
});

describe("on the device, played to its end:", () => {
  async function setUp(variant: string) {
    const page = await openPage(`${(await startSite(await empty())).url}/offline`, PHONE);
    await page.clock.install();
    await page.getByRole("radio", { name: variant }).check();
    return page;
  }

  /** Fires at the ships of the bot's fleet, which only the saved game knows. */
  async function beatBot(page: Page, takeTurn: (cells: string[]) => Promise<void>) {
    const { rules, fleets } = (await savedGame(page)).record;
    const { hulls, water } = cellsAndWater(fleet(fleets[1], rules));
    const cells = [...hulls, ...water];
    while ((await status(page).getAttribute("data-phase")) !== "over") {
      if ((await status(page).getAttribute("data-turn")) === "you") await takeTurn(cells);
      else await page.clock.runFor(700);
    }
  }

  test("salvo against Beginner, whose aims survive a reload", async () => {
    const page = await setUp("Salvo");
    await see(page.getByRole("checkbox", { name: "Fire again" })).toBeHidden();
    await page.getByRole("radio", { name: "Beginner" }).check();
    await button(page, "Play the bot").click();
    await button(page, "Ready").click();
    await see(status(page)).toHaveAttribute("data-turn", "you");
    await cellOf(page, "enemy", "E5").tap();
    await page.reload();
    await see(cellOf(page, "enemy", "E5")).toHaveAttribute("aria-pressed", "true");
    await cellOf(page, "enemy", "E5").tap();
    await beatBot(page, async (cells) =>
      fireSalvo(page, cells.splice(0, Number((await page.locator("#aimed").textContent()).at(-1)))),
    );
    await see(status(page)).toHaveAttribute("data-result", "won");
  });

  test("ten ships, which don't touch unless that is chosen, against Master", async () => {
    const page = await setUp("Ten ships");
    await see(page.getByRole("checkbox", { name: "Ships can’t touch" })).toBeChecked();
    await page.getByRole("checkbox", { name: "Fire again" }).check();
    await see(page.getByRole("radio", { name: "Fair duel" })).toBeHidden();
    await page.getByRole("radio", { name: "Master" }).check();
    await button(page, "Play the bot").click();
    await typeFleet(page, TEN_SHIPS);
    await button(page, "Ready").click();
    expect((await savedGame(page)).record.rules).toEqual({ ...rulesOf("ten-ships"), fireAgain: true });
    await beatBot(page, gunOf(page));
    await see(status(page)).toHaveAttribute("data-result", "won");
  });

  test("leaving ten ships puts the switch back as it was, also after a reload", async () => {
    const page = await setUp("Ten ships");
    const noTouch = page.getByRole("checkbox", { name: "Ships can’t touch" });
    const choose = (name: string) => page.getByRole("radio", { name }).check();
    await page.reload();
    await choose("Classic");
    await see(noTouch).not.toBeChecked();
    await noTouch.check();
    await choose("Ten ships");
    await choose("Classic");
    await see(noTouch).toBeChecked();
  });

  test("a salvo has a hint of its own, and both ships that it sinks stay named after the bot's answer", async () => {
    const page = await setUp("Salvo");
    await page.getByRole("radio", { name: "Beginner" }).check();
    await button(page, "Play the bot").click();
    await seePhase(page, "placing");
    // The player fires first, so that no ship, and no shot with it, is lost beforehand.
    await page.evaluate(() => {
      const game = JSON.parse(localStorage["flotilla.game"]);
      Object.assign(game.record, { ready: [true, true], first: 0 });
      localStorage["flotilla.game"] = JSON.stringify(game);
    });
    await page.reload();
    await see(page.locator("#hint")).toHaveText("Pick a cell for each shot, then press Fire.");
    const cells = shipCells((await savedGame(page)).record.fleets[1]);
    await fireSalvo(page, [...cells.slice(9, 12), ...cells.slice(15)]);
    await see(page.locator("#words [data-recap]")).toHaveText(/^You sank their destroyer and patrol boat\./);
  });

  test("a fair duel against Beginner, and then its review", async () => {
    const page = await setUp("Fair duel");
    await page.getByRole("radio", { name: "Beginner" }).check();
    await button(page, "Play the bot").click();
    await seePhase(page, "battle");
    await see(page.locator("[data-sea=own]")).toHaveCount(0);
    await see(page.locator("#hint")).toContainText("You both hunt one fleet");
    await beatBot(page, gunOf(page));
    await see(page.locator("#words p")).toHaveText("You sank the fleet first, in 17 shots.");
    await button(page, "Review").click();
    await see(page.locator("#coach h3")).toHaveText(["The fleet that both hunted"]);
  });
});
