import type { Page } from "playwright";
import { expect, test } from "vitest";
import { audit } from "../support/audit.ts";
import { button, cellOf, MOVING, PHONE, see, seeState, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame } from "../support/device.ts";
import { openAs } from "../support/duel.ts";
import { skirmish } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

const covered = (page: Page) =>
  page.locator("[data-covered]").evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell).join(" "));

const choose = (page: Page, weapon: string) => page.locator(`#weapons .${weapon}`).click();

test("a weapon is previewed by one tap and used by a second, with an effect of its own", async () => {
  const site = await startSite(await empty());
  const { first, path, secondMisses } = await skirmish(site, 10);
  const page = await openAs(first, openPage, site.url + path, { ...PHONE, ...MOVING });
  await page.evaluate(() => {
    window.effects = new Set();
    const note = (changes) =>
      changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => window.effects.add(node.className)));
    new MutationObserver(note).observe(document.body, { childList: true });
  });
  const effects = () => page.evaluate(() => [...window.effects].filter((name) => window.effects.delete(name)));

  await choose(page, "sonar");
  await cellOf(page, "enemy", "E4").tap();
  await cellOf(page, "enemy", "A2").tap();
  expect([await covered(page), (await site.stored(path)).match.moves.length]).toEqual(["A1 B1 A2 B2 A3 B3", 20]);
  await cellOf(page, "enemy", "A2").tap();
  await see(page.locator("#enemy-readings text")).toHaveText("3");
  await see(page.locator("#weapons .shot input")).toBeChecked();
  expect([await covered(page), await effects()]).toEqual(["", ["ping"]]);

  await choose(page, "torpedo");
  await page.getByRole("radio", { name: "Down the column" }).tap();
  await cellOf(page, "enemy", "B8").tap();
  expect(await covered(page)).toBe("B1 B2 B3 B4 B5 B6 B7 B8");
  await cellOf(page, "enemy", "B8").tap();
  await seeState(page, "enemy", "B1", "hit");
  await see(page.locator("#enemy-readings text")).toHaveText("2");
  expect(await effects()).toEqual(["torpedo-body", "wake", "blast"]);

  await choose(page, "barrage");
  await secondMisses();
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await see(page.locator("#weapons .barrage input"), "a choice made during the other's turn is kept").toBeChecked();
  await cellOf(page, "enemy", "A4").dblclick();
  await seeState(page, "enemy", "A5", "sunk");
  await see(page.locator("[data-charges]")).toHaveText("0");
});

test("the keys choose, turn and confirm a weapon, and read out the charges and readings", async () => {
  const site = await startSite(await empty());
  const { first, path, use } = await skirmish(site, 6);
  await use("sonar", "G2");
  const page = await openAs(first, openPage, site.url + path);
  await choose(page, "torpedo");
  expect(await audit(page)).toEqual([]);
  await cellOf(page, "enemy", "F2").focus();
  for (const key of "1w33") await page.keyboard.press(key);
  await page.keyboard.press("Enter");
  const said = page.locator("#announcer");
  for (const words of ["3 charges", "Sonar at G2: 3 ship cells.", "Down the column", "F1, F2", "Press again"])
    await see(said).toContainText(words);
  await page.keyboard.press("Enter");
  await see(said).toContainText("Torpedo! You hit a ship at");
  await see(cellOf(page, "enemy", "F2")).toBeFocused();
});

test("on the device, a skirmish's weapons work and survive a reload", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/offline`, PHONE);
  await page.getByRole("radio", { name: "Skirmish" }).check();
  await page.getByRole("radio", { name: "Beginner" }).check();
  await button(page, "Play the bot").click();
  await button(page, "Ready").click();
  while (Number(await page.locator("[data-charges]").textContent()) < 3) {
    await see(status(page)).toHaveAttribute("data-turn", "you");
    await page.locator("[data-sea=enemy] [data-state=unknown]").first().click();
  }
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await choose(page, "sonar");
  for (const _ of [1, 2]) await cellOf(page, "enemy", "G7").tap();
  await see(page.locator("#enemy-readings text")).toHaveCount(1);
  await see(page.locator("#weapons .shot input")).toBeChecked();
  expect((await savedGame(page)).record.moves.at(-1)).toMatchObject({ seat: 0, weapon: "sonar" });
  await page.reload();
  await see(page.locator("#enemy-readings text")).toHaveCount(1);
  await see(status(page)).toHaveAttribute("data-turn", "you");
});

test("a double tap uses a sonar and no shot, Escape cancels, and typing follows the chosen weapon", async () => {
  const site = await startSite(await empty());
  const { first, path } = await skirmish(site, 6);
  const page = await openAs(first, openPage, site.url + path);
  await choose(page, "sonar");
  await cellOf(page, "enemy", "E3").click();
  await page.keyboard.press("Escape");
  await see(page.locator("[data-aimed], [data-covered]")).toHaveCount(0);

  await choose(page, "sonar");
  await cellOf(page, "enemy", "E3").click();
  // The second tap comes at the worst time: just as the reading has been drawn, and the choice is a plain shot again.
  await page.evaluate(() => {
    const tap = () =>
      document
        .querySelector("#enemy-E3")
        .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    document.addEventListener("flotilla:settled", tap, { once: true });
  });
  await cellOf(page, "enemy", "E3").click();
  await see(page.locator("#enemy-readings text")).toHaveText("0");

  await choose(page, "torpedo");
  await page.getByLabel("Or type a cell").fill("c");
  await page.keyboard.press("Enter");
  await seeState(page, "enemy", "C1", "hit");
  expect((await site.stored(path)).match.moves.slice(12).map(({ weapon }) => weapon)).toEqual(["sonar", "torpedo"]);
});
