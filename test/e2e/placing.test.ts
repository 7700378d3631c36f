import type { Page } from "playwright";
import { describe, expect, test } from "vitest";
import { fleetText } from "../../src/engine/board/ship.ts";
import { button, cellOf, PHONE, see, seeLayout, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { placingInBrowser } from "../support/duel.ts";
import { FLEET, fleet, NO_TOUCH } from "../support/fleets.ts";
import { startProxy } from "../support/proxy.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const start = async (options?: typeof PHONE) => placingInBrowser(await startSite(await empty()), openPage, options);
const own = (page: Page, cell: string) => cellOf(page, "own", cell);

async function centre(page: Page, cell: string) {
  const { x, y, width, height } = await own(page, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function grab(page: Page, from: string, to: string) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 5 });
}

async function drag(page: Page, from: string, to: string) {
  await grab(page, from, to);
  await page.mouse.up();
}

describe("with a mouse", () => {
  test("a ship is dragged by any of its cells, and a reload finds it there", async () => {
    const { page } = await start();
    await grab(page, "D7", "D9");
    await see(page.locator("#preview")).toHaveClass("legal");
    await page.mouse.up();
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C9-E9 J9-J10");
    await page.reload();
    await see(own(page, "C9")).toHaveAttribute("data-state", "ship");
  });

  test.each([
    ["C3", "Ships can’t touch"],
    ["H4", "Ships can’t overlap"],
  ])("an illegal drop on %s is previewed, leaves the ship and says why", async (cell, why) => {
    const { page } = await start();
    await grab(page, "D7", cell);
    await see(page.locator("#preview")).toHaveClass("illegal");
    await page.mouse.up();
    await see(page.locator("#notice")).toContainText(why);
    await page.reload();
    await seeLayout(page, FLEET);
  });

  test("picking a ship, Shuffle, then pressing the sea still leaves five legal ships", async () => {
    const { page } = await start();
    await own(page, "A3").click();
    await button(page, "Shuffle").click();
    await see(page.locator("#fleet")).not.toHaveValue(FLEET);
    await page.locator("[data-state=water]").first().click();
    await page.reload();
    expect(fleet(await page.locator("#fleet").inputValue(), NO_TOUCH)).toHaveLength(5);
    await see(page.locator(".hull")).toHaveCount(5);
  });

  test("on a slow link, quick moves show at once and all count, with Ready behind them", async () => {
    const site = await startSite(await empty());
    const proxy = await startProxy(site.port);
    const { page, path } = await placingInBrowser(site, openPage, undefined, proxy.url);
    const release = proxy.hold("commands");
    await drag(page, "C7", "C9");
    await see(page.locator("#own-ship-3")).toHaveAttribute("transform", "translate(100 340) rotate(0)");
    await drag(page, "J9", "J7");
    await drag(page, "C9", "D5");
    let readies = 0;
    page.on("response", (response) => response.url().endsWith("/ready") && readies++);
    // The first answer takes the form away, which must not strand the presses that wait behind it.
    await button(page, "Ready").click({ clickCount: 3 });
    release();
    await expect.poll(() => readies).toBe(3);
    await see(page.getByRole("heading", { name: "Your fleet is ready" })).toBeVisible();
    expect(fleetText((await site.stored(path)).match.seas[1].fleet)).toBe("A1-A5 C1-F1 H3-H5 D5-F5 J7-J8");
  });

  test("a move that does not reach the server is taken back, and says so", async () => {
    const site = await startSite(await empty());
    const { page } = await placingInBrowser(site, openPage);
    await page.route("**/fleet", (route) => route.abort());
    await drag(page, "C7", "C9");
    await see(page.locator("#notice")).toContainText("didn’t reach the server");
    await see(page.locator("#own-ship-3")).toHaveAttribute("transform", "translate(100 260) rotate(0)");
  });
});

describe("with a finger", () => {
  test("a drag moves the ship, and the page neither scrolls nor zooms", async () => {
    const { page } = await start({ ...PHONE, viewport: { width: 390, height: 520 } });
    await page.evaluate(() => scrollTo(0, 0));
    const [from, to] = [await centre(page, "J10"), await centre(page, "J2")];
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (let step = 1; step <= 10; step++) {
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x: to.x, y: from.y + ((to.y - from.y) * step) / 10 }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C7-E7 J1-J2");
    const view = await page.evaluate(() => [
      scrollY,
      visualViewport.scale,
      document.documentElement.scrollHeight > innerHeight,
    ]);
    expect(view, "it could have scrolled, and did not").toEqual([0, 1, true]);
  });

  test("a tap picks a ship up, from the sea or the list, and a tap puts it down", async () => {
    const { page } = await start(PHONE);
    await own(page, "C7").tap();
    await own(page, "C9").tap();
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C9-E9 J9-J10");
    await page.getByRole("radio", { name: "Patrol boat" }).tap();
    await own(page, "E4").tap();
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C9-E9 E4-E5");
  });

  test("a second tap, or Rotate, turns a ship against the edge, and it slides to fit", async () => {
    const { page } = await start(PHONE);
    await own(page, "J9").tap();
    await own(page, "J9").tap();
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C7-E7 I9-J9");
    await button(page, "Rotate").tap();
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C7-E7 I9-I10");
  });
});

describe("with the keyboard", () => {
  const press = async (page: Page, keys: string) => {
    for (const key of keys.split(" "))
      await page.keyboard.press(/^(Up|Down|Left|Right)$/.test(key) ? `Arrow${key}` : key);
  };

  test("the sea is one tab stop; Enter picks up and puts down, and R turns", async () => {
    const { page } = await start();
    await button(page, "Talk").focus();
    await press(page, "Tab Right Right Down Down Down Down Down Down");
    await see(own(page, "C7")).toBeFocused();
    await press(page, "Enter Right");
    await see(page.locator("#preview")).toHaveAttribute("transform", "translate(140 260) rotate(0)");
    await press(page, "Enter");
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 D7-F7 J9-J10");
    await see(own(page, "D7")).toBeFocused();
    await press(page, "r Enter");
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 D7-D9 J9-J10");
    await press(page, "Tab");
    await see(page.getByRole("radio").first()).toBeFocused();
  });

  test("Escape puts the ship back as it was", async () => {
    const { page } = await start();
    await own(page, "C7").focus();
    await press(page, "Enter Down R");
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C8-C10 J9-J10");
    await press(page, "Escape");
    await seeLayout(page, FLEET);
    await see(page.locator("#preview")).toBeHidden();
  });

  test("arrows go through the list of ships without turning any, and Enter takes one to the sea", async () => {
    const { page } = await start();
    await page.getByRole("radio").first().focus();
    await press(page, "Down Down Down Enter Down Down Enter");
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C9-E9 J9-J10");
  });

  test("Ready asks once when a fleet was typed but not set", async () => {
    const { page } = await start();
    await page.getByLabel("Or type your fleet").fill("A1-A5 C1-F1 H3-H5 C9-E9 J9-J10");
    await button(page, "Ready").click();
    await see(page.locator("#field-error")).toContainText("isn’t set");
    await button(page, "Ready").click();
    await see(page.getByRole("heading", { name: "Your fleet is ready" })).toBeVisible();
  });

  test("a fleet is typed, R and all, and a bad one stays in the field with its reason", async () => {
    const { page } = await start();
    const field = page.getByLabel("Or type your fleet");
    await field.fill("");
    await field.pressSequentially("a1-a5 carrier");
    await press(page, "Enter");
    await see(page.locator("#field-error")).toContainText("“CARRIER” is not a ship");
    await see(field).toHaveValue("a1-a5 carrier");
    await field.fill("j10–j9, 1a-5a; c1-f1 h3-h5 c9-e9");
    await press(page, "Enter");
    await seeLayout(page, "A1-A5 C1-F1 H3-H5 C9-E9 J9-J10");
    await see(page.locator("#field-error")).toBeEmpty();
  });
});
