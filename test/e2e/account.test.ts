import type { Page } from "playwright";
import { expect, test } from "vitest";
import { ledger } from "../../src/features/wallet/tables.ts";
import { button, DESKTOP, PHONE, see, seePhase, useBrowser } from "../support/browser.ts";
import { checkInDaily } from "../support/coins.ts";
import { useDatabase } from "../support/databases.ts";
import { cachedPaths, installed } from "../support/device.ts";
import { codeIn, startSiteWithMail } from "../support/mail.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const coins = (page: Page) => page.locator("[data-coins]");
const onItem = (page: Page, id: string, name: string) => page.locator(`#item-${id}`).getByRole("button", { name });

async function wear(page: Page, id: string) {
  await onItem(page, id, "Buy").click();
  await onItem(page, id, "Equip").click();
  await see(onItem(page, id, "Unequip")).toBeVisible();
}

test("a player who loses their phone gets name, match, coins and cosmetics back with one mailed code", async () => {
  const site = await startSiteWithMail(await empty());
  const phone = await openPage(`${site.url}/shop`, PHONE);
  await button(phone, "Check in").click();
  await see(coins(phone)).toHaveText("10");
  await checkInDaily(site, 1);
  await wear(phone, "blue-peter");
  await phone.getByRole("link", { name: /Playing as/ }).click();
  await phone.getByLabel("Your name").fill("Sjöfågel");
  await button(phone, "Save name").click();
  await phone.getByLabel("Email address").fill("mate@example.org");
  await button(phone, "Send code").click();
  await phone.getByLabel("Code", { exact: true }).fill(codeIn(await site.mailbox.next()));
  await button(phone, "Confirm").click();
  await see(phone.getByText("Your address is linked")).toBeVisible();
  await phone.goto(site.url);
  await phone.getByRole("link", { name: "Play a bot" }).click();
  await button(phone, "Play the bot").click();
  await seePhase(phone, "placing");
  await phone.close();

  const laptop = await openPage(site.url);
  await laptop.getByRole("link", { name: "Account" }).click();
  await laptop.getByRole("link", { name: "Recover an account" }).click();
  await laptop.getByLabel("Email address").fill(" Mate@Example.org ");
  await button(laptop, "Send code").click();
  await see(laptop.getByLabel("Code", { exact: true })).toBeFocused();
  await laptop.reload();
  await laptop.getByLabel("Code", { exact: true }).fill(codeIn(await site.mailbox.next()));
  await button(laptop, "Confirm").click();
  await see(laptop.getByRole("link", { name: /Playing as/ })).toContainText("Sjöfågel");
  await see(coins(laptop)).toHaveAttribute("data-coins", "15");
  await laptop.goto(site.url);
  await laptop.getByRole("link", { name: "Resume" }).click();
  await see(laptop.getByRole("img", { name: "Blue Peter" })).toBeVisible();
});

test("a double click sends a form once, and a question takes the focus until Escape", async () => {
  const site = await startSiteWithMail(await empty());
  await site.linked("Old Hand", "mate@example.org");
  const page = await openPage(`${site.url}/recover`);
  await page.getByLabel("Email address").fill("mate@example.org");
  await button(page, "Send code").click();
  await page.getByLabel("Code", { exact: true }).fill(codeIn(await site.mailbox.next()));
  await page.waitForLoadState();
  const sent = await button(page, "Confirm").evaluate((confirm: HTMLButtonElement) => {
    const through: boolean[] = [];
    addEventListener("submit", (event) => through.push(!event.defaultPrevented));
    for (const _ of [1, 2]) confirm.click();
    return through;
  });
  expect(sent).toEqual([true, false]);
  await see(page.getByText("Welcome back")).toBeVisible();

  await button(page, "Delete my account").click();
  await see(page.locator("dialog:modal")).toBeVisible();
  await see(button(page, "Keep it")).toBeFocused();
  await page.keyboard.press("Escape");
  await see(page.getByRole("dialog")).toHaveCount(0);
  await see(button(page, "Delete my account")).toBeVisible();
});

test("the shop works with no reload: the browser's zone dates the check-in, and the preview can be fired at", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/shop`, { ...DESKTOP, timezoneId: "Pacific/Kiritimati" });
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);

  await onItem(page, "sonar", "Try").click();
  await see(page.locator("#preview-sea .sea")).toHaveClass(/sea-sonar/);
  await page.locator("#preview-G2").click();
  await see(page.locator("#preview-G2")).toHaveAttribute("data-state", "hit");
  await see(page.locator("#preview-sea .sea")).toHaveClass(/sea-sonar/);

  await button(page, "Check in").click();
  await see(coins(page)).toHaveText("10");
  expect((await site.db.select().from(ledger))[0].day).toBe(
    new Date(site.clock.now() + 14 * 3_600_000).toISOString().slice(0, 10),
  );
  await onItem(page, "lagoon", "Buy").click();
  await see(page.locator("#item-lagoon")).toContainText("Not yet: 15 more coins needed");
  await wear(page, "deckhand");
  await see(coins(page)).toHaveText("0");
  await see(page.locator(".wearer")).toContainText("Deckhand");
  await onItem(page, "deckhand", "Unequip").click();
  await see(page.locator(".wearer")).not.toContainText("Deckhand");
  expect(loads).toBe(0);
});

test("what is equipped shows on the device with no connection, and signing out takes it off", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/shop`, { ...DESKTOP, serviceWorkers: "allow" });
  await installed(page);
  await button(page, "Check in").click();
  await see(coins(page)).toHaveText("10");
  await checkInDaily(site, 4);
  for (const id of ["paper-boats", "lagoon"]) await wear(page, id);
  const kept = () =>
    page.evaluate(() => Object.keys(JSON.parse(localStorage.getItem("flotilla.settings")).look ?? {}).sort());
  await expect.poll(kept).toEqual(["fleet", "sea"]);

  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(site.url);
  await button(page, "Play the bot").click();
  await see(page.locator(".sea")).toHaveClass(/sea-lagoon/);
  await see(page.locator("#own-ship-0 use")).toHaveAttribute("href", /paper-boats/);
  await expect
    .poll(() => page.locator("#own-ship-0 use").evaluate((use: SVGUseElement) => use.getBBox().width))
    .toBeGreaterThan(170);

  await site.start();
  await page.goto(`${site.url}/account`);
  await button(page, "Sign out").click();
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await see(page.getByText("You are signed out")).toBeVisible();
  await expect.poll(kept).toEqual([]);
  expect((await cachedPaths(page)).filter((path) => path.includes("cosmetic"))).toEqual([]);
});
