import { describe, expect, test } from "vitest";
import type { Assets } from "../../src/web/assets/assets.ts";
import {
  button,
  cellOf,
  DESKTOP,
  PHONE,
  see,
  seeState,
  shoot,
  shootQuickly,
  status,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import {
  cachedPaths,
  installed,
  savedGame,
  startBotGame,
  startTwoPlayers,
  takeTurn,
  takeTurnsQuickly,
} from "../support/device.ts";
import { battleInBrowser } from "../support/duel.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("after one visit, with the server stopped, a bot game and a two-player game play to their ends", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, { ...PHONE, serviceWorkers: "allow" });
  await installed(page);
  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(site.url);
  expect(page.url()).toBe(`${site.url}/offline`);

  // With a shot again after each hit, and the bot's fleet read from storage, the game is short.
  await page.getByLabel("Fire again after a hit").check();
  await startBotGame(page, "Master");
  const botCells = shipCells((await savedGame(page)).record.fleets[1]);
  await shoot(
    page,
    ["A1", "C3", "E5", "G7", "I9", "B8", "H2", ...WATER].find((cell) => !botCells.includes(cell)),
  );
  await shootQuickly(page, botCells);
  await see(status(page)).toHaveAttribute("data-result", "won");
  expect((await savedGame(page)).record.moves.some(({ author }) => author === "bot")).toBe(true);

  await button(page, "New game").click();
  await page.getByLabel("Fire again after a hit").uncheck();
  await startTwoPlayers(page);
  const wins = (await page.getByText("Over to Player 1").isVisible()) ? "1–0" : "0–1";
  const [opening, ...turns] = shipCells()
    .slice(0, -1)
    .flatMap((cell, index) => [cell, WATER[index]]);
  await takeTurn(page, opening);
  await takeTurnsQuickly(page, turns);
  await button(page, "Continue").click();
  await cellOf(page, "enemy", "J10").click();
  await see(page.locator(".hull")).toHaveCount(10);

  await page.reload();
  await button(page, "New game").click();
  await see(page.locator("#scoreboard li")).toHaveText([`Player 1 ${wins} Player 2`, "You 1–0 Master bot"]);
  expect(await page.evaluate(() => document.fonts.check("600 1em Fraunces"))).toBe(true);
});

test("it keeps nothing personal and leaves streams alone; an online page says why it can't load, and comes back", async () => {
  const site = await startSite(await empty());
  const { page, rivalFires } = await battleInBrowser(site, openPage, { ...DESKTOP, serviceWorkers: "allow" });
  const name = await page.locator("#own-note .owner b").textContent();
  const address = page.url();
  // A page that loads while the worker is starting may never be taken over, so this one is waited for.
  await installed(page);
  const [stream] = await Promise.all([page.waitForResponse(/\/events$/), page.goto(address)]);
  expect(stream.fromServiceWorker()).toBe(false);
  await shoot(page, "A1");

  const kept = await cachedPaths(page);
  expect(kept.filter((path) => !path.startsWith("/assets/"))).toEqual(["/offline", "/guide", "/no-connection"]);
  expect(await page.evaluate(async () => (await caches.match("/offline")).text())).not.toContain(name);
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("flotilla.settings")))).toEqual({
    format: 1,
    fireHint: true,
  });

  await site.stop();
  await page.reload();
  await see(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await site.start();
  await rivalFires("C1");
  await seeState(page, "own", "C1", "hit");
});

test("an emptied cache is filled again, and a form works through the worker or says that there is no connection", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, { ...PHONE, serviceWorkers: "allow" });
  await installed(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await button(page, "Quick match").click();
  await expect.poll(() => cachedPaths(page)).toContain("/no-connection");
  await site.clock.advance(10);
  await see(page.getByRole("button", { name: "Master" })).toBeInViewport({ ratio: 1 });

  await page.goto(site.url);
  await site.stop();
  await button(page, "Create room").click();
  await page.getByRole("link", { name: "Play offline" }).click();
  await see(button(page, "Play the bot")).toBeVisible();
});

/** The same files under new names, as a release that changed them all would serve them. */
function nextRelease({ urls, files, serviceWorker }: Assets): Assets {
  const renamed = (name: string) => name.replace(/\.\w{8}\.js$/, ".NEXTNEXT.js");
  return {
    release: "next",
    serviceWorker,
    urls: Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, renamed(url)])) as Assets["urls"],
    files: new Map([...files].map(([name, file]) => [renamed(name), file])),
  };
}

test("a new release takes over without breaking a game in progress", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/offline`, { ...DESKTOP, serviceWorkers: "allow" });
  await installed(page);
  await startBotGame(page, "Master");
  await shoot(page, "A1");

  await site.stop();
  await site.start(nextRelease);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["flotilla-next-en"]);
  await site.stop();

  await shoot(page, "C3");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await page.reload();
  await see(page.locator("script")).toHaveAttribute("src", /NEXTNEXT/);
  await seeState(page, "enemy", "C3", /miss|hit/);
  await shoot(page, "E5");
  await see(status(page)).toHaveAttribute("data-turn", "you");
});

describe("in the whole browser, which alone can install an app", () => {
  const openPage = useBrowser("whole");

  test("Chromium finds the app's manifest and icons in order", async () => {
    const site = await startSite(await empty());
    const page = await openPage(site.url, { ...DESKTOP, serviceWorkers: "allow" });
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ name: "Flotilla", start_url: "/", display: "standalone" });
    const sizeOf = async (src: string) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    for (const { src, sizes } of manifest.icons) expect(await page.evaluate(sizeOf, src)).toBe(sizes);
    // A test's browser profile is a private one, which is all that may stand in the way.
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  });
});
