import { decode } from "fast-png";
import type { Page } from "playwright";
import { describe, expect, test } from "vitest";
import { ratings } from "../../src/features/ratings/tables.ts";
import { audit } from "../support/audit.ts";
import {
  button,
  cellOf,
  DESKTOP,
  fromMenu,
  MOVING,
  openMenu,
  PHONE,
  see,
  seePhase,
  shoot,
  status,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame, startBotGame, startTwoPlayers } from "../support/device.ts";
import { battleInBrowser, openAs, placingInBrowser } from "../support/duel.ts";
import { finishedMatch } from "../support/finished.ts";
import { FLEET, shipCells, TEN_SHIPS, WATER } from "../support/fleets.ts";
import { fireAll, hideForDay, nextNoon, sendChallenge, untilPar } from "../support/hunts.ts";
import { cast, rate } from "../support/rated.ts";
import { joinRoom, openRoom, placing, roomBattle, volley } from "../support/scenes.ts";
import { showpiece } from "../support/showpiece.ts";
import { type Site, startSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

const empty = useDatabase();
const openPage = useBrowser();
const seaBox = (page: Page, sea: string) => page.locator(`[data-sea=${sea}] .sea`).boundingBox();

/** WCAG's relative luminance of a pixel. */
function luminance([red, green, blue]: ArrayLike<number> & Iterable<number>) {
  const linear = (byte: number) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

async function expectSeaInView(page: Page, sea: string, leastCell: number) {
  const { width, height } = page.viewportSize();
  const box = await seaBox(page, sea);
  expect((await page.locator("#status").boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(box.y + box.height).toBeLessThanOrEqual(height);
  expect((await cellOf(page, sea, "J10").boundingBox()).width).toBeGreaterThanOrEqual(leastCell);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
}

test.each([
  { width: 390, height: 664, leastCell: 32 },
  { width: 320, height: 568, leastCell: 26 },
  { width: 844, height: 390, leastCell: 24 },
  { width: 667, height: 300, leastCell: 24 },
  { width: 1366, height: 768, leastCell: 40 },
])(
  "at $width×$height the status and the whole sea show, with cells of $leastCell px or more",
  async ({ width, height, leastCell }) => {
    const site = await startSite(await empty());
    const options = { ...PHONE, viewport: { width, height } };
    const { page, rival, path } = await placingInBrowser(site, openPage, options);
    await expectSeaInView(page, "own", leastCell);
    // The field is below the fold of a phone, and the battle has to come back to the top by itself.
    await typeFleet(page);
    await rival.post(`${path}/ready`);
    await button(page, "Ready").click();
    await see(cellOf(page, "enemy", "A1")).toBeFocused();
    await expectSeaInView(page, "enemy", leastCell);
    const [enemy, own] = [await seaBox(page, "enemy"), await seaBox(page, "own")];
    expect(own.width).toBeLessThan(enemy.width);
    expect(own.x > enemy.x + enemy.width, "held sideways, the seas sit side by side").toBe(width > height);
    if (width > height)
      for (const part of ["[data-sea=own] .sea", "#clock"]) await see(page.locator(part)).toBeInViewport({ ratio: 1 });
  },
);

test("no state of a battle moves the sea, or spills out of the status bar", async () => {
  const site = await startSite(await empty());
  const { page, rivalFires } = await battleInBrowser(site, openPage, { ...PHONE, ...MOVING });
  const where = () =>
    page.evaluate(() => {
      const [sea, bar, words] = ["[data-sea=enemy] .sea", ".bar", "#words"].map((selector) =>
        document.querySelector(selector).getBoundingClientRect(),
      );
      return { top: sea.top + scrollY, width: sea.width, fits: words.height <= bar.height };
    });
  const start = await where();
  expect(start.fits).toBe(true);
  await shoot(page, "E5");
  await cellOf(page, "enemy", "E6").click();
  await see(page.locator("#notice")).not.toBeEmpty();
  expect(await where()).toEqual(start);
  await rivalFires("J9");
  await site.clock.advance(22);
  await see(page.locator("#words")).toContainText("is away");
  expect(await where()).toEqual(start);
  await site.clock.advance(8);
  await see(button(page, "Take back control")).toBeVisible();
  expect(await where()).toEqual(start);
});

test("when browser bars and the on-screen keyboard take their room, nothing covers the sea", async () => {
  const site = await startSite(await empty());
  const { page, rivalFires } = await battleInBrowser(site, openPage, PHONE);
  const covered = () =>
    page.locator("[data-sea=enemy] [data-cell]").evaluateAll((cells) =>
      cells.flatMap((cell) => {
        cell.scrollIntoView({ block: "nearest", behavior: "instant" });
        const { x, y, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : [cell.id];
      }),
    );
  const field = page.locator("#cell");
  await shoot(page, "E5");
  await rivalFires("J9");
  await see(field, "only the player calls up the keyboard").not.toBeFocused();
  // Safari zooms in on a field with smaller letters.
  expect(await field.evaluate((input) => Number.parseFloat(getComputedStyle(input).fontSize))).toBeGreaterThanOrEqual(
    16,
  );
  await openMenu(page);
  await page.getByRole("link", { name: "Type a cell" }).tap();
  for (const height of [750, 664, 400]) {
    await page.setViewportSize({ width: 390, height });
    expect(await covered(), `${height} px high`).toEqual([]);
  }
  await see(field).toBeFocused();
});

test("the end comes into view, takes no stray tap, and keeps Rematch in place when an offer comes", async () => {
  const site = await startSite(await empty());
  const { page, rival, path } = await battleInBrowser(site, openPage, { ...PHONE, ...MOVING });
  await fromMenu(page, "Leave");
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await see(page.locator("#ending")).toHaveCSS("animation-name", /untouchable/);
  await see(page.getByRole("heading", { name: "You lost" })).toBeInViewport();
  const place = () =>
    button(page, "Rematch").evaluate((element) =>
      Math.round(element.getBoundingClientRect().top - element.closest("#ending").getBoundingClientRect().top),
    );
  const before = await place();
  await rival.post(`${path}/rematch`);
  await see(page.getByText("wants a rematch")).toBeVisible();
  expect(await place()).toBe(before);
});

test("the widest name widens no page of a phone, and the masthead loses nothing", async () => {
  const site = await startSite(await empty());
  const { page, rival, path } = await battleInBrowser(site, openPage, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await rival.post("/account/name", { name: "W".repeat(24) });
  const overflow = () =>
    page.evaluate(() =>
      Math.max(
        ...[...document.querySelectorAll("main :is(a, p)")].map((element) => element.getBoundingClientRect().right),
      ),
    );
  for (const address of [path, "/", "spectator"]) {
    if (address === "spectator") await page.context().clearCookies();
    await page.goto(site.url + (address === "spectator" ? path : address));
    expect(await overflow(), address).toBeLessThanOrEqual(320);
  }
  await page.goto(`${site.url}/live`);
  await see(status(page)).toBeVisible();
  for (const name of ["Shop", "Account"])
    await see(page.getByRole("link", { name, exact: true })).toBeInViewport({ ratio: 1 });
});

test("with a 32 px default font nothing scrolls sideways, and on a short phone a salvo's Fire shows", async () => {
  const site = await startSite(await empty());
  const { first, path } = await roomBattle(site, { variant: "salvo" });
  const page = await openAs(first, openPage, site.url + path, { ...PHONE, viewport: { width: 375, height: 553 } });
  await see(button(page, "Fire")).toBeInViewport({ ratio: 1 });

  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const table = await placing(site);
  const { path: over } = await finishedMatch(site);
  for (const address of [path, "/", "/bot", "/shop", "/daily", "/offline", table.path, over, `${over}/review`]) {
    await page.goto(site.url + address);
    await see(page.locator("html")).toHaveCSS("font-size", "32px");
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(375);
  }
});

test("a miss and a wreck's edge keep 3:1 against the water, also in the browser's forced dark mode", async () => {
  const site = await startSite(await empty());
  const { player, path } = await showpiece(site);
  const page = await openAs(player, openPage, site.url + path, { ...DESKTOP, colorScheme: "light" });
  const session = await page.context().newCDPSession(page);
  for (const enabled of [false, true]) {
    await session.send("Emulation.setAutoDarkModeOverride", { enabled });
    for (const [sea, cell] of [
      ["enemy", "D5"],
      ["own", "A1"],
      ["enemy", "J9"],
      ["own", "G10"],
    ]) {
      const { data, channels, width, height } = decode(await cellOf(page, sea, cell).screenshot());
      const lights = Array.from({ length: width * height }, (_, at) => luminance(data.subarray(at * channels)));
      const water = lights[2 * width + 2];
      expect((Math.max(...lights) + 0.05) / (water + 0.05), `${sea} ${cell}`).toBeGreaterThanOrEqual(3);
    }
  }
});

test("the longest name stays inside the dialog that deletes an account", async () => {
  const site = await startSite(await empty());
  const [player] = await cast(site, "W".repeat(24));
  const page = await openPage("about:blank", { ...PHONE, viewport: { width: 320, height: 568 } });
  await page.context().addCookies([...player.cookies].map(([name, value]) => ({ name, value, url: site.url })));
  await page.goto(`${site.url}/account?ask=delete`);
  await see(page.getByRole("dialog")).toContainText("WWWW");
  expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
});

test("dark mode follows the system, and the switch overrides it and is remembered", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, { ...DESKTOP, colorScheme: "dark" });
  const body = page.locator("body");
  await see(body).toHaveCSS("background-color", "rgb(10, 23, 36)");
  await fromMenu(page, "Switch to light mode");
  await see(body).toHaveCSS("background-color", "rgb(246, 241, 229)");
  await page.reload();
  await see(body).toHaveCSS("background-color", "rgb(246, 241, 229)");
});

describe("in light, dark and forced colours, at 320 px and at 200%, nothing is wrong with", () => {
  /** One tab for a whole test, since opening one costs more than checking it. */
  async function startTour(site: Site) {
    const page = await openPage("about:blank", { ...DESKTOP, hasTouch: true });
    const check = async (scene: string) => expect.soft(await audit(page), scene).toEqual([]);
    const open = async (address: string, visitor?: Visitor) => {
      await page.context().clearCookies();
      const cookies = [...(visitor?.cookies ?? [])].map(([name, value]) => ({ name, value, url: site.url }));
      await page.context().addCookies(cookies);
      await page.goto(site.url + address);
    };
    const visit = (address: string, visitor?: Visitor, scene = address) =>
      open(address, visitor).then(() => check(scene));
    const dialog = async (name: string) => {
      await ((await button(page, name).count()) ? button(page, name).click() : fromMenu(page, name));
      await see(page.getByRole("dialog")).toBeVisible();
      await check(`the dialog of ${name}`);
      await page.keyboard.press("Escape");
    };
    return { page, check, open, visit, dialog };
  }

  test("an online match, from the wait to its replay and review, and the lists that show it", async () => {
    const site = await startSite(await empty());
    const { page, check, open, visit, dialog } = await startTour(site);
    const room = await openRoom(site);
    await visit(room.path, room.host, "an open room");
    await visit(room.link, undefined, "an invitation");

    const [player, rival] = await cast(site, "Player", "Rival");
    const path = (await player.post("/quick")).headers.get("Location");
    await site.clock.advance(11);
    await visit(path, player, "the wait, with a bot on offer");
    await rival.post("/quick");
    await seePhase(page, "placing");
    await check("placing");
    await player.post(`${path}/fleet`, { fleet: FLEET });
    await player.post(`${path}/ready`);
    await see(page.locator(".locked")).toBeVisible();
    await check("a fleet that is ready");

    await rival.post(`${path}/fleet`, { fleet: FLEET });
    await rival.post(`${path}/ready`);
    const [first, second] = (await player.open(path)).turn === "you" ? [player, rival] : [rival, player];
    await volley({ first, second, path }, shipCells().slice(0, 6), ["J9", "J10", "A1", ...WATER]);
    await rival.post(`${path}/talk`, { phrase: "good-luck" });
    await see(page.getByRole("log")).toContainText("Good luck");
    await check("battle, with table talk");
    for (const name of ["Talk", "Rules", "Leave", "Keys ?"]) await dialog(name);
    await open(path);
    await see(page.locator("#chances[data-moves]")).toBeVisible();
    await check("watching");
    await visit("/live");
    await visit("/", player);
    await page.locator(".options summary").click();
    await check("a room's options");
    await visit("/bot");

    await volley({ first, second, path }, shipCells().slice(6), WATER.slice(3, 13));
    await visit(path, player, "the end");
    await visit(path, undefined, "the end, watched");
    await visit(`${path}/replay?shot=12`);
    await visit(`${path}/review?shot=12&test=0`, player);
    await visit("/matches", player);
    await site.db.delete(ratings);
    for (const each of [player, rival]) await rate(site, each, {});
    await visit("/leaderboard", player);
    await visit(`${path}/players/0`, player, "a profile");
  });

  test("the variants online", async () => {
    const site = await startSite(await empty());
    const { visit } = await startTour(site);
    const salvo = await roomBattle(site, { variant: "salvo" });
    await salvo.first.post(`${salvo.path}/shots`, { cell: "E5" });
    await visit(salvo.path, salvo.first, "salvo");
    const room = await openRoom(site, { variant: "ten-ships" });
    await visit(room.path, await joinRoom(site, room.link), "placing ten ships");
    const ten = await roomBattle(site, { variant: "ten-ships" }, TEN_SHIPS);
    await visit(ten.path, ten.first, "ten ships");
    const duel = await roomBattle(site, { variant: "fair-duel" });
    await visit(duel.path, duel.first, "a fair duel");
    await visit(duel.path, undefined, "a fair duel, watched");
  });

  test("hunts, and the site's other pages", async () => {
    const site = await startSite(await empty());
    const { page, check, visit } = await startTour(site);
    const day = await nextNoon(site);
    await hideForDay(site, day);
    const [player, friend] = await cast(site, "Player", "Friend");
    await visit("/daily", player);
    await fireAll(player, "/daily/shots", shipCells(), day);
    await untilPar(site, day);
    await visit("/daily", player, "the daily hunt's result");
    await visit((await player.post("/challenges")).headers.get("Location"), player, "hiding a fleet");
    const challenge = await sendChallenge(player);
    await visit(challenge, friend, "a challenge");
    await fireAll(friend, `${challenge}/shots`);
    await visit(challenge, friend, "a challenge's result");
    await visit(challenge, player, "a challenge, to its sender");
    await player.post("/shop/check-in", { zone: "UTC" });
    for (const address of ["/challenges", "/shop", "/shop/history", "/recover", "/account"])
      await visit(address, player);
    await page.getByLabel("Email address").fill("mate@example.org");
    await button(page, "Send code").click();
    await see(page.getByLabel("Code", { exact: true })).toBeVisible();
    await check("entering a code");
    for (const address of ["/guide", "/nowhere"]) await visit(address);
    // This page gives way as soon as the server answers it.
    await page.route(`${site.url}/`, (route) => route.abort());
    await visit("/no-connection");
  });

  test("play on the device", async () => {
    const site = await startSite(await empty());
    const { page, check, visit, dialog } = await startTour(site);
    const leave = async () => {
      await fromMenu(page, "Leave");
      await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    };
    await visit("/offline");
    await page.getByRole("radio", { name: "Ten ships" }).check();
    await button(page, "Two players").click();
    await check("the cover");
    await button(page, "Continue").click();
    await check("placing ten ships");
    await dialog("Test this fleet");
    await leave();

    await page.getByRole("radio", { name: "Salvo" }).check();
    await startTwoPlayers(page);
    await button(page, "Continue").click();
    await page.getByLabel("Or type the cells").fill("J9 J10 A1 B9 C9");
    await button(page, "Fire").click();
    await see(button(page, "End turn")).toBeVisible();
    await check("salvo, before the turn is ended");
    await leave();

    await page.getByRole("radio", { name: "Fair duel" }).check();
    await page.getByRole("radio", { name: "Beginner" }).check();
    await button(page, "Play the bot").click();
    await see(status(page)).toHaveAttribute("data-turn", "you");
    await check("a fair duel");
    await leave();

    await page.getByRole("radio", { name: "Classic" }).check();
    await page.getByRole("checkbox", { name: "Fire again" }).check();
    await startBotGame(page, "Beginner");
    await button(page, "Hint").click();
    await button(page, "Show hint").click();
    await see(page.locator("#hint-heat")).toBeVisible();
    await check("battle, with a hint");
    await page.evaluate(
      (cells) => cells.map((cell) => document.getElementById(`enemy-${cell}`).click()),
      shipCells((await savedGame(page)).record.fleets[1]),
    );
    await seePhase(page, "over");
    await check("the end");
    await button(page, "Review").click();
    await see(page.locator("#coach")).toBeVisible();
    await check("the review");
  });
});
