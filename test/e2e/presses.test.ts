import type { Locator, Page } from "playwright";
import { describe, expect, test } from "vitest";
import {
  button,
  cellOf,
  fromMenu,
  openMenu,
  PHONE,
  see,
  seePhase,
  seeState,
  shoot,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame, startBotGame, startTwoPlayers } from "../support/device.ts";
import { openAs } from "../support/duel.ts";
import { FLEET, shipCells } from "../support/fleets.ts";
import { fireAll, sendChallenge } from "../support/hunts.ts";
import { joinRoom, openRoom } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const onDevice = async (options = PHONE) => openPage(`${(await startSite(await empty())).url}/offline`, options);

test("the first hint of a game asks, and costs nothing until the answer is yes", async () => {
  const page = await onDevice();
  await startBotGame(page, "Beginner");
  await button(page, "Hint").tap();
  await see(page.getByRole("dialog")).toContainText("stays off the scoreboard");
  await button(page, "Keep playing").tap();
  expect((await savedGame(page)).hinted).toBe(false);
  await button(page, "Hint").tap();
  await button(page, "Show hint").tap();
  await see(page.locator("#hint-heat")).toBeVisible();
  expect((await savedGame(page)).hinted).toBe(true);

  await shoot(page, "E5");
  await see(page.locator("#hint-heat")).toHaveCount(0);
  await see(page.locator("#status")).toHaveAttribute("data-turn", "you");
  await button(page, "Hint").tap();
  await see(page.locator("#hint-heat")).toBeVisible();
});

describe("a second tap presses nothing that has just come under the finger", () => {
  /** Taps twice at one spot, each as a single tap, with the page's animation clock held 450 ms after the change. */
  async function tapTwice(page: Page, target: Locator, changed: () => Promise<unknown>) {
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const spot = { x: x + width / 2, y: y + height / 2 };
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.mouse.click(spot.x, spot.y);
    await changed();
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.currentTime = 450;
      addEventListener("click", ({ target }) => (window.pressed = target.closest("a, button")?.outerHTML), true);
    });
    const isOverControl = await page.evaluate(
      (point) =>
        [...(document.querySelector(":modal") ?? document).querySelectorAll("a, button")].some((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
        }),
      spot,
    );
    expect(isOverControl, "a control lies under the spot").toBe(true);
    await page.mouse.click(spot.x, spot.y);
    expect(await page.evaluate(() => window.pressed)).toBeUndefined();
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  test("after Continue, and after a dialog closes, and then the sea takes shots again", async () => {
    const page = await onDevice();
    await startTwoPlayers(page);
    await tapTwice(page, button(page, "Continue"), () => seeState(page, "enemy", "A1", "unknown"));
    await fromMenu(page, "Leave");
    await page.evaluate(() => scrollTo(0, 0));
    await tapTwice(page, button(page, "Keep playing"), () => see(page.getByRole("dialog")).toHaveCount(0));
    expect((await savedGame(page)).record.moves).toEqual([]);
    await shoot(page, "E5");
  });

  test("online, when the battle begins while a ship is being tapped", async () => {
    const site = await startSite(await empty());
    const room = await openRoom(site);
    const guest = await joinRoom(site, room.link);
    const page = await openAs(guest, openPage, site.url + room.path, PHONE);
    await typeFleet(page);
    await room.host.post(`${room.path}/ready`);
    await tapTwice(page, cellOf(page, "own", "E5"), async () => {
      await guest.post(`${room.path}/ready`);
      await seePhase(page, "battle");
    });
  });

  test("in a hunt, when the last shot brings the result", async () => {
    const site = await startSite(await empty());
    const path = await sendChallenge(site.visitor());
    const hunter = site.visitor();
    const [last, ...others] = shipCells().reverse();
    await fireAll(hunter, `${path}/shots`, others);
    const page = await openPage(site.url, PHONE);
    await page.context().addCookies([...hunter.cookies].map(([name, value]) => ({ name, value, url: site.url })));
    await page.goto(site.url + path);
    // Wherever the result's controls fall, one of them is put under the finger.
    await page.evaluate(() =>
      document.styleSheets[0].insertRule(
        "#ending button { position: fixed; inset: -999px; width: 9999px; height: 9999px }",
      ),
    );
    await tapTwice(page, cellOf(page, "enemy", last), () => see(page.locator("#ending")).toBeVisible());
  });

  test("on the page that a press has just loaded", async () => {
    const page = await openPage((await startSite(await empty())).url, PHONE);
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () => {
        window.atFirst = getComputedStyle(document.querySelector("#cancel button")).pointerEvents;
      }),
    );
    await button(page, "Quick match").tap();
    await expect.poll(() => page.evaluate(() => window.atFirst).catch(() => {})).toBe("none");
    await button(page, "Cancel").tap();
  });
});

describe("shortcuts", () => {
  /** Each key's place, and what it types there. `other` is no shortcut, though it may lie where a US keyboard has one. */
  const LAYOUTS = {
    Russian: { turn: ["KeyR", "к"], ships: ["KeyS", "ы"], list: ["Digit7", "?"], other: ["KeyP", "з"] },
    Arabic: { turn: ["KeyR", "ق"], ships: ["KeyS", "س"], list: ["Slash", "؟"], other: ["KeyP", "ح"] },
    AZERTY: { turn: ["KeyR", "r"], ships: ["KeyS", "s"], list: ["KeyM", "?"], other: ["KeyQ", "a"] },
    Dvorak: { turn: ["KeyO", "r"], ships: ["Semicolon", "s"], list: ["BracketLeft", "?"], other: ["KeyR", "p"] },
    BÉPO: { turn: ["KeyL", "r"], ships: ["KeyK", "s"], list: ["KeyN", "?"], other: ["KeyT", "è"] },
  };

  test.each(Object.keys(LAYOUTS))("work on a %s keyboard", async (name) => {
    const page = await onDevice({});
    const session = await page.context().newCDPSession(page);
    const press = async ([code, key]: string[]) => {
      for (const type of ["keyDown", "keyUp"] as const)
        await session.send("Input.dispatchKeyEvent", { type, code, key });
    };
    await button(page, "Play the bot").click();
    await typeFleet(page);
    await cellOf(page, "own", "J9").focus();
    const said = await page.locator("#announcer p").count();
    await press(LAYOUTS[name].other);
    await see(page.locator("#fleet")).toHaveAttribute("value", FLEET);
    expect(await page.locator("#announcer p").count()).toBeLessThanOrEqual(said);
    await press(LAYOUTS[name].ships);
    await see(page.locator("#announcer")).toContainText("Carrier, at A1 to A5");
    await press(LAYOUTS[name].turn);
    await see(page.locator("#fleet")).not.toHaveAttribute("value", FLEET);
    await press(LAYOUTS[name].list);
    await see(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  });
});

describe("Notify me", () => {
  const BROWSERS = {
    "has no notifications, as on an iPhone outside the installed app": () => delete window.Notification,
    "is on plain HTTP": () => Object.defineProperty(window, "isSecureContext", { value: false }),
  };

  test.each(Object.keys(BROWSERS))("is not offered by a browser that %s", async (kind) => {
    const page = await onDevice();
    await button(page, "Play the bot").click();
    await openMenu(page);
    await see(page.getByLabel("Notify me")).toBeVisible();
    await page.addInitScript(BROWSERS[kind]);
    await page.reload();
    await openMenu(page);
    await see(page.getByLabel("Sound", { exact: true })).toBeVisible();
    await see(page.getByLabel("Notify me")).toHaveCount(0);
  });

  test("does not blame the settings when the question was only dismissed", async () => {
    const page = await onDevice();
    await page.evaluate(() => {
      window.Notification = { permission: "default", requestPermission: async () => "default" };
    });
    await button(page, "Play the bot").click();
    await openMenu(page);
    await page.getByLabel("Notify me").click();
    await see(page.getByLabel("Notify me")).not.toBeChecked();
    await see(page.locator("#notify-error")).toBeEmpty();
  });
});
