import { expect, test } from "vitest";
import {
  button,
  cellOf,
  DESKTOP,
  fromMenu,
  openMenu,
  PHONE,
  see,
  seeState,
  shoot,
  status,
  toBattle,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { battleInBrowser } from "../support/duel.ts";
import { startProxy } from "../support/proxy.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const start = async (options?: typeof PHONE) => battleInBrowser(await startSite(await empty()), openPage, options);

test("arrows and Enter fire, and the opponent's shot leaves the focus where it is", async () => {
  const { page, rivalFires } = await start();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await seeState(page, "enemy", "A2", "hit");
  await rivalFires("D1");
  await see(page.locator("#words")).toContainText("hit your cruiser at D1");
  await see(cellOf(page, "enemy", "A2")).toBeFocused();
});

test("a typed cell fires and clears the field; a bad one stays, also through the opponent's shot", async () => {
  const { page, rivalFires } = await start();
  const field = page.getByLabel("Or type a cell");
  await field.fill("5e");
  await field.press("Enter");
  await seeState(page, "enemy", "E5", "miss");
  await see(field).toHaveValue("");
  await field.fill("k11");
  await button(page, "Fire").click();
  await see(page.locator("#field-error")).toHaveText("K11 is off the sea.");
  await rivalFires("D1");
  await seeState(page, "own", "D1", "hit");
  await see(field).toHaveValue("k11");
  await field.fill("a1");
  await field.press("Enter");
  await seeState(page, "enemy", "A1", "hit");
  await see(field).toHaveValue("");
});

test("a double click fires once and raises no complaint; a shot out of turn does", async () => {
  const { page } = await start();
  await cellOf(page, "enemy", "A1").dblclick();
  await seeState(page, "enemy", "A1", "hit");
  await see(page.locator("#notice")).toBeEmpty();
  await cellOf(page, "enemy", "A2").click();
  await see(page.locator("#notice")).toHaveText("It isn’t your turn yet.");
  await seeState(page, "enemy", "A2", "unknown");
});

test("a pressed cell answers before the server does, and quick shots after hits all land", async () => {
  const site = await startSite(await empty());
  const proxy = await startProxy(site.port);
  const host = await openPage(proxy.url);
  await host.getByText("Room options").click();
  await host.getByLabel("Fire again after a hit").check();
  await button(host, "Create room").click();
  const guest = await openPage(await host.locator("#invitation").textContent());
  await button(guest, "Join").click();
  const [first] = await toBattle(host, guest);

  const release = proxy.hold("commands");
  for (const cell of ["A1", "A2", "A3"]) await cellOf(first, "enemy", cell).click();
  await see(first.locator("[data-pending]")).toHaveCount(3);
  release();
  await see(first.locator("[data-sea=enemy] [data-state=hit]")).toHaveCount(3);
  await see(first.locator("[data-pending]")).toHaveCount(0);
});

test("on a touch screen, a remembered setting makes the first tap aim and the second fire", async () => {
  const { page } = await start(PHONE);
  await openMenu(page);
  await page.getByLabel("Aim first").check();
  await page.reload();
  await cellOf(page, "enemy", "E5").tap();
  await cellOf(page, "enemy", "A1").tap();
  await see(page.locator("[data-aimed]")).toHaveAttribute("data-cell", "A1");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await cellOf(page, "enemy", "A1").tap();
  await seeState(page, "enemy", "A1", "hit");
  await seeState(page, "enemy", "E5", "unknown");
});

test("the rules open over the board, and stay open through a shot", async () => {
  const { page, rivalFires } = await start();
  await shoot(page, "E5");
  await fromMenu(page, "Rules");
  await rivalFires("A1");
  await seeState(page, "own", "A1", "hit");
  await see(page.getByRole("dialog")).toContainText("60 seconds to place, 30 seconds a shot");
  await page.keyboard.press("Escape");
  await see(page.getByLabel("Menu")).toBeFocused();
});

test.each([
  ["no-preference", ["appear", "appear", "appear", "sink"]],
  ["reduce", []],
] as const)("with motion set to %s, a sinking plays %j, all over in under a second", async (reducedMotion, names) => {
  const { page, rivalFires } = await start({ ...DESKTOP, reducedMotion });
  await shoot(page, "J9");
  await rivalFires("E5");
  await shoot(page, "J10");
  const played = await page.evaluate(() => {
    const cell = document.querySelector("#enemy-J10");
    const styles = [
      getComputedStyle(document.querySelector("#enemy-ship-4")),
      getComputedStyle(cell, "::before"),
      getComputedStyle(cell, "::after"),
      getComputedStyle(document.querySelector("#enemy-ship-4 .sinking")),
    ];
    return styles
      .filter((style) => style.animationName !== "none")
      .map((style) => [
        style.animationName,
        Number.parseFloat(style.animationDelay) + Number.parseFloat(style.animationDuration) < 1,
      ]);
  });
  expect(played.sort()).toEqual(names.map((name) => [name, true]));
});
