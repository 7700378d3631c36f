import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright";
import { expect, test } from "vitest";
import {
  button,
  cellOf,
  DESKTOP,
  MOVING,
  PHONE,
  see,
  seePhase,
  shoot,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { battleInBrowser, placingInBrowser } from "../support/duel.ts";
import { openRoom } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const seaBox = (page: Page, sea: string) => page.locator(`[data-sea=${sea}] .sea`).boundingBox();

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
  { width: 667, height: 375, leastCell: 24 },
  { width: 1280, height: 720, leastCell: 40 },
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
  await see(page.getByRole("status")).toContainText("is away");
  expect(await where()).toEqual(start);
  await site.clock.advance(8);
  await see(button(page, "Take back control")).toBeVisible();
  expect(await where()).toEqual(start);
});

test("the end comes into view, takes no stray tap, and keeps Rematch in place when an offer comes", async () => {
  const site = await startSite(await empty());
  const { page, rival, path } = await battleInBrowser(site, openPage, { ...PHONE, ...MOVING });
  await button(page, "Leave").click();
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

test("the widest name widens no page of a phone", async () => {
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
});

test("dark mode follows the system, and the switch overrides it and is remembered", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, { ...DESKTOP, colorScheme: "dark" });
  const body = page.locator("body");
  await see(body).toHaveCSS("background-color", "rgb(10, 23, 36)");
  await button(page, "Switch to light mode").click();
  await see(body).toHaveCSS("background-color", "rgb(246, 241, 229)");
  await page.reload();
  await see(body).toHaveCSS("background-color", "rgb(246, 241, 229)");
});

test.each([
  ["light", DESKTOP],
  ["dark", PHONE],
] as const)("in %s, each page has at most one red button, and axe finds nothing", async (colorScheme, device) => {
  const site = await startSite(await empty());
  const options = { ...device, colorScheme };
  const check = async (page: Page) => {
    const { violations } = await new AxeBuilder({ page })
      .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.locator(".primary:visible").count()).toBeLessThanOrEqual(1);
  };

  await check((await placingInBrowser(site, openPage, options)).page);
  const { page, rival, path } = await battleInBrowser(site, openPage, options);
  await check(page);
  await rival.post(`${path}/leave`, { confirmed: "1" });
  await seePhase(page, "over");
  await check(page);
  for (const address of [
    (await openRoom(site)).link,
    "/nowhere",
    "/offline",
    "/account",
    "/recover",
    "/shop",
    "/shop/history",
    "/",
  ]) {
    await page.goto(site.url + address);
    await check(page);
  }
  await button(page, "Create room").click();
  await seePhase(page, "waiting");
  await check(page);
});
