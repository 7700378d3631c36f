import { expect, test } from "vitest";
import { violationsIn } from "../support/audit.ts";
import { button, PHONE, see, seePhase, shoot, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { installed } from "../support/device.ts";
import { placingInBrowser } from "../support/duel.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("after one visit the guide works with the server stopped and scripts off", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, { ...PHONE, serviceWorkers: "allow" });
  await installed(page);
  await site.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.goto(`${site.url}/guide`);
  expect(await violationsIn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await devtools.send("Emulation.setScriptExecutionDisabled", { value: true });
  const clearing = page.getByRole("group", { name: "Clearing" });
  const clear = clearing.locator("[data-state=clear]:visible");
  await see(clear).toHaveCount(0);
  await clearing.getByRole("radio").nth(1).check();
  await see(clear).toHaveCount(7);
  await page.keyboard.press("ArrowRight");
  await see(clearing.locator("figcaption:visible")).toContainText("C3 is clear");
});

test("each hint shows once, online or on the device, and neither moves nor covers the sea", async () => {
  const site = await startSite(await empty());
  const { page } = await placingInBrowser(site, openPage, PHONE);
  const hint = page.locator("#hint[aria-live=polite]");
  const seaTop = async () => (await page.locator(".sea").boundingBox()).y;
  await see(hint).toHaveText(/^Drag a ship/);
  await see(page.locator(".placing-help .pointing")).toBeHidden();
  const [box, top] = [await hint.boundingBox(), await seaTop()];
  const ready = await page.locator("#ready").boundingBox();
  expect(box.y).toBeGreaterThan(ready.y + ready.height);
  await page.locator("#words").tap();
  await see(hint).toBeEmpty();
  await see(page.locator(".placing-help .pointing")).toBeVisible();
  expect(await seaTop()).toBe(top);

  await page.goto(`${site.url}/offline`);
  await button(page, "Play the bot").click();
  await seePhase(page, "placing");
  await see(hint).toBeEmpty();
  await button(page, "Ready").click();
  await see(hint).toHaveText(/^Pick a cell/);
  await shoot(page, "E5");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await see(hint).toBeEmpty();
});
