import { expect, test } from "vitest";
import { button, cellOf, DESKTOP, see, seeState, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { FLEET } from "../support/fleets.ts";
import { fireAll, untilPar } from "../support/hunts.ts";
import { named } from "../support/rated.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const IN_LOS_ANGELES = { ...DESKTOP, timezoneId: "America/Los_Angeles" };

async function startInTheEvening() {
  const site = await startSite(await empty());
  await site.idle((Date.parse("2100-01-04T17:40-08:00") - site.clock.now()) / 1000);
  return site;
}

test("a stranger's daily hunt is of their own date, before and after the first shot", async () => {
  const page = await openPage(`${(await startInTheEvening()).url}/daily`, IN_LOS_ANGELES);
  const today = page.locator("#days [aria-current]");
  await see(today).toHaveAttribute("href", "/daily/2100-01-04");
  expect(await page.context().cookies()).toEqual([]);
  await cellOf(page, "enemy", "E5").click();
  await seeState(page, "enemy", "E5", /miss|hit/);
  await page.reload();
  await seeState(page, "enemy", "E5", /miss|hit/);
  await see(today).toHaveAttribute("href", "/daily/2100-01-04");
});

test("any page of a player's reports the browser's zone", async () => {
  const site = await startInTheEvening();
  const page = await openPage(`${site.url}/account`, IN_LOS_ANGELES);
  await page.getByLabel("Your name").fill("Traveller");
  await Promise.all([page.waitForResponse("**/zone"), button(page, "Save name").click()]);
  await page.goto(site.url);
  await see(page.locator("html")).toHaveAttribute("data-zone", "America/Los_Angeles");
});

test("a challenge's open pages show new scores by themselves, and keep their titles", async () => {
  const site = await startInTheEvening();
  const page = await openPage(`${site.url}/challenges`, IN_LOS_ANGELES);
  await page.clock.install();
  await button(page, "Hide a fleet").click();
  await page.getByLabel("Or type your fleet").fill(FLEET);
  await button(page, "Set fleet").click();
  await button(page, "Ready").click();
  await see(page.getByText("Nobody has sunk it yet.")).toBeVisible();
  const path = new URL(page.url()).pathname;
  await untilPar(site, path.slice(3));
  for (const [address, name] of [
    [path, "First"],
    ["/challenges", "Second"],
    ["/matches", "Third"],
  ]) {
    await page.goto(site.url + address);
    // Each score also adds to the inbox's count, which comes first in the title.
    const titleOf = async () => (await page.title()).replace(/^\(\d+\) /, "");
    const title = await titleOf();
    await fireAll(await named(site, name), `${path}/shots`);
    await page.clock.runFor(10_000);
    await see(page.getByRole("rowheader", { name })).toBeVisible();
    await see(page.getByText("Nobody has sunk it yet.")).toHaveCount(0);
    expect(await titleOf()).toBe(title);
  }
  await see(page.getByText("Challenge of 4 Jan 2100")).toBeVisible();
});
