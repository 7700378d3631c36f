import type { Page } from "playwright";
import { expect, test } from "vitest";
import { violationsIn } from "../support/audit.ts";
import { button, PHONE, see, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { finishedMatch } from "../support/finished.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

/** Whether the seas and the words on the page are, node for node, what the server draws for that shot. */
const isDrawnAs = (page: Page, html: string) =>
  page.evaluate((served) => {
    const wanted = new DOMParser().parseFromString(served, "text/html");
    return ["[data-sea=first]", "[data-sea=second]", "#shot-grade", "#shot-words", "#shot-link"].every((part) =>
      document.querySelector(part).isEqualNode(wanted.querySelector(part)),
    );
  }, html);

test("on a phone, a replay steps, scrubs and plays with no request, and shows what the server would", async () => {
  const site = await startSite(await empty());
  const { path } = await finishedMatch(site);
  const served = new Map<number, string>();
  for (const shot of [0, 5, 6, 9, 31, 33]) {
    served.set(shot, (await site.visitor().request(`${path}/replay?shot=${shot}`)).html);
  }
  const page = await openPage(`${site.url}${path}/replay?shot=5`, {
    ...PHONE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const expectShot = async (shot: number) => expect(await isDrawnAs(page, served.get(shot)), `shot ${shot}`).toBe(true);
  const lowerSea = await page.locator("#shots-reviewed .sea").last().boundingBox();
  expect(lowerSea.y + lowerSea.height).toBeLessThanOrEqual((await page.locator("#stepper").boundingBox()).y);
  await see(page.locator("#stepper")).toBeInViewport({ ratio: 1 });
  expect(await violationsIn(page)).toEqual([]);
  await site.stop();

  await button(page, "Next").tap();
  await expectShot(6);
  await page.keyboard.press("ArrowLeft");
  await expectShot(5);
  for (const shot of [31, 9]) {
    await page.getByRole("slider").fill(String(shot));
    await expectShot(shot);
  }
  await see(page).toHaveURL(/\?shot=9$/);
  await page.getByRole("link", { name: "Link to this shot" }).tap();
  await see(page.locator("#shot-link")).toHaveText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await button(page, "First").tap();
  await page.keyboard.press("ArrowLeft");
  await expectShot(0);

  await button(page, "Play").tap();
  await button(page, "Pause").tap();
  await page.getByRole("slider").fill("31");
  await button(page, "Play").tap();
  await see(page.locator("h1")).toHaveText(/ won$/);
  await see(button(page, "Play")).toBeVisible();
  await see(button(page, "Next")).toBeDisabled();
  await expectShot(33);
});
