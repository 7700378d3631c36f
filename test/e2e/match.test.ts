import { expect, test } from "vitest";
import {
  button,
  cellOf,
  DESKTOP,
  fromMenu,
  PHONE,
  quickMatch,
  see,
  seeLayout,
  seePhase,
  shoot,
  status,
  toBattle,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { visitorOf } from "../support/duel.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { fire } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("two browsers play from Quick match to Rematch, with no page load in the match", async () => {
  const site = await startSite(await empty());
  const pages = [await openPage(site.url), await openPage(site.url, PHONE)];
  await quickMatch(pages[0], pages[1]);
  const address = pages[0].url();
  let loads = 0;
  for (const page of pages) page.on("request", (request) => request.isNavigationRequest() && loads++);

  const [first, second] = await toBattle(pages[0], pages[1]);
  await see(first).toHaveTitle("Your turn · Flotilla");
  for (const [index, cell] of shipCells().entries()) {
    if (index > 0) await shoot(second, WATER[index]);
    await shoot(first, cell);
    await see(cellOf(second, "own", cell)).toHaveAttribute("data-last");
  }
  await see(status(first)).toHaveAttribute("data-result", "won");
  await see(status(second)).toHaveAttribute("data-result", "lost");
  await see(second.locator("[data-sea=enemy] [data-state=ship]")).toHaveCount(17);
  await see(second.locator("[data-sea=enemy] .hull")).toHaveCount(5);
  expect(loads).toBe(0);

  await button(first, "Rematch").click();
  await see(second.getByText("wants a rematch")).toBeVisible();
  await second.reload();
  await see(second.getByText("wants a rematch")).toBeVisible();
  await button(second, "Rematch").click();
  for (const page of pages) await seePhase(page, "placing");
  expect(first.url()).toBe(second.url());
  expect(first.url()).not.toBe(address);
});

test("a room: options, link, Join, a spectator, and Leave", async () => {
  const site = await startSite(await empty());
  const host = await openPage(site.url, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await host.getByText("Room options").click();
  await host.getByLabel("Fire again after a hit").check();
  await button(host, "Create room").click();
  await button(host, "Copy link").click();
  await see(button(host, "Link copied")).toBeVisible();
  const link = await host.evaluate(() => navigator.clipboard.readText());

  const guest = await openPage(link, PHONE);
  const hostHasSeen = host.waitForResponse(/\/state/);
  await button(guest, "Join").click();
  await Promise.all([hostHasSeen, seePhase(guest, "placing")]);
  await site.clock.advance(0.25);
  await see(guest.getByRole("timer")).toBeVisible();

  const spectator = await openPage(link);
  const [first, second] = await toBattle(host, guest);
  await shoot(first, "J9");
  await shoot(first, "J10");
  await see(spectator.locator("[data-state=sunk]")).toHaveCount(2);
  await see(spectator.locator(".hull")).toHaveCount(1);

  await fromMenu(second, "Leave");
  await button(second, "Keep playing").click();
  await fromMenu(second, "Leave");
  await second.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await see(status(first)).toHaveAttribute("data-result", "won");
  await see(second.getByRole("dialog")).toBeHidden();
  await see(spectator.locator(".hull")).toHaveCount(10);
});

test("with scripts off, a whole match plays through forms", async () => {
  const site = await startSite(await empty());
  const pages = [
    await openPage(site.url, { ...DESKTOP, javaScriptEnabled: false }),
    await openPage(site.url, { ...PHONE, javaScriptEnabled: false }),
  ];
  await button(pages[0], "Create room").click();
  await see(button(pages[0], "Copy link")).toBeHidden();
  await pages[1].getByLabel("Room code").fill((await pages[0].locator(".code").textContent()).toLowerCase());
  await button(pages[1], "Find room").click();
  await button(pages[1], "Join").click();
  await seePhase(pages[0], "placing");

  const [page] = pages;
  await typeFleet(page);
  await page.getByRole("radio", { name: "Patrol boat" }).check();
  await cellOf(page, "own", "E4").click();
  await seeLayout(page, "A1-A5 C1-F1 H3-H5 C7-E7 E4-E5");
  await button(page, "Rotate").click();
  await seeLayout(page, "A1-A5 C1-F1 H3-H5 C7-E7 E4-F4");
  await fromMenu(page, "Rules");
  await see(page.getByRole("dialog")).toContainText("Ships can’t touch");
  await button(page, "Close").click();

  const [first, second] = await toBattle(pages[0], pages[1]);
  const address = first.url();
  // A refresh of the page's own may cut in.
  const reload = (each: typeof first) => see(async () => void (await each.goto(address))).toPass();
  // The first exchange comes by the pages' own refreshes. In mid-battle the forms are pressed over HTTP.
  const hulls = shipCells();
  await shoot(first, hulls[0]);
  await shoot(second, WATER[1]);
  await shoot(first, hulls[1]);
  const [ahead, behind] = await Promise.all([first, second].map((each) => visitorOf(site, each)));
  for (let turn = 2; turn < hulls.length - 1; turn++) {
    await fire(behind, WATER[turn]);
    await fire(ahead, hulls[turn]);
  }
  await reload(second);
  await shoot(second, WATER[hulls.length - 1]);
  await reload(first);
  await shoot(first, hulls.at(-1));
  await see(status(second)).toHaveAttribute("data-result", "lost");
  await button(first, "Rematch").click();
  await button(second, "Rematch").click();
  for (const each of pages) await seePhase(each, "placing");
});
