import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/tools.ts";
import { fleetText } from "../../src/engine/board/ship.ts";
import { players } from "../../src/features/accounts/index.ts";
import { button, cellOf, openMenu, see, seePhase, setHidden, shoot, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { battleInBrowser, openAs, placingInBrowser, untilLive } from "../support/duel.ts";
import { FLEET } from "../support/fleets.ts";
import { newFolder } from "../support/program.ts";
import { startProxy } from "../support/proxy.ts";
import { atHome, joinRoom, openRoom } from "../support/scenes.ts";
import { type Site, startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

async function atTable() {
  const site = await startSite(await empty());
  const page = await openPage(site.url);
  await button(page, "Quick match").click();
  await seePhase(page, "waiting");
  await untilLive(page);
  return { site, page, table: page.url() };
}

async function isExpected(site: Site, table: string) {
  await site.services().matches.presence.flush();
  return (await site.stored(table)).seatStates[0].expectedAt > site.clock.now();
}

const strangerFinds = async (site: Site) => (await (await atHome(site)).press("Quick match")).phase;

test.each([
  ["Back", (page) => page.goBack()],
  ["a link", (page) => openMenu(page).then(() => page.getByRole("link", { name: "How to play" }).click())],
  ["another site", (page) => page.goto("about:blank")],
])("a table that is left by %s takes nobody", async (_, leave) => {
  const { site, page, table } = await atTable();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await leave(page);
  await expect.poll(() => isExpected(site, table)).toBe(false);
  expect(await strangerFinds(site)).toBe("waiting");
  expect(asked.filter((url) => url.startsWith(`${table}/state`))).toEqual([]);
});

test("a hidden tab keeps its table until it is closed", async () => {
  const { site, page, table } = await atTable();
  await Promise.all([page.waitForResponse(/state.*hidden/), setHidden(page, true)]);
  expect(await isExpected(site, table)).toBe(true);
  await page.goto("about:blank");
  await expect.poll(() => isExpected(site, table)).toBe(false);
});

test("a reload keeps the table", async () => {
  const { site, page } = await atTable();
  await page.reload();
  await untilLive(page);
  expect(await strangerFinds(site)).toBe("placing");
  await seePhase(page, "placing");
});

test("home drops a match that has closed while it was shown", async () => {
  const site = await startSite(await empty());
  const player = await atHome(site);
  const { path } = await player.press("Quick match");
  const page = await openAs(player, openPage, site.url);
  await see(page.locator("#running")).toContainText("Search paused");
  await player.post(`${path}/cancel`);
  await setHidden(page, false);
  await see(page.getByText("Search paused")).toHaveCount(0);
});

test("an open invitation gives way when its room fills", async () => {
  const site = await startSite(await empty());
  const { link } = await openRoom(site);
  const page = await openPage(site.url + link);
  await joinRoom(site, link);
  await setHidden(page, false);
  await seePhase(page, "placing");
});

test("a browser that blocks cookies is told before it presses, and no press makes a guest", async () => {
  const site = await startSite(await empty());
  await see((await openPage(site.url)).locator("#cookies-needed")).toBeHidden();

  const profile = newFolder();
  await mkdir(join(profile, "Default"));
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  await writeFile(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: CHROMIUM_FLAGS,
  });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const offline = page.locator("#cookies-needed").getByRole("link", { name: "Play offline" });
  for (const [path, control] of [
    ["/", button(page, "Quick match")],
    ["/shop", button(page, "Check in")],
    ["/daily", cellOf(page, "enemy", "E5")],
  ] as const) {
    await page.goto(site.url + path);
    await see(offline).toBeVisible();
    await control.press("Enter");
    await see(offline).toBeFocused();
  }
  expect(await site.db.$count(players)).toBe(0);
});

test("Ready behind a turn that was lost starts the battle with the layout on the screen", async () => {
  const site = await startSite(await empty());
  const { page, path } = await placingInBrowser(site, openPage);
  const turning = new Promise((resolve) => page.route("**/fleet", resolve));
  await button(page, "Rotate").click();
  const lost = await turning;
  await button(page, "Ready").click();
  await lost.abort();
  await see(page.locator("#status")).toContainText("Your fleet is ready");
  const fleet = fleetText((await site.stored(path)).match.seas[1].fleet);
  expect(fleet).toBe(new URLSearchParams(lost.request().postData()).get("fleet"));
  expect(fleet).not.toBe(FLEET);
});

test("a shot behind a lost one is not sent", async () => {
  const site = await startSite(await empty());
  const { page, path } = await battleInBrowser(site, openPage);
  const firing = new Promise((resolve) => page.route("**/shots", resolve, { times: 1 }));
  await cellOf(page, "enemy", "A1").click();
  const lost = await firing;
  await cellOf(page, "enemy", "A2").click();
  await lost.abort();
  await see(page.getByText("didn’t reach the server")).toBeVisible();
  await shoot(page, "J1");
  expect((await site.stored(path)).match.moves.filter(({ seat }) => seat === 1)).toMatchObject([
    { shots: [{ cell: 9 }] },
  ]);
});

test("the notice that a press was lost goes with the outage", async () => {
  const site = await startSite(await empty());
  const proxy = await startProxy(site.port);
  const { page } = await battleInBrowser(site, openPage, undefined, proxy.url);
  proxy.cut();
  await see(page.locator("#connection")).toContainText("Reconnecting");
  await cellOf(page, "enemy", "A1").click();
  await see(page.locator("#notice")).toContainText("didn’t reach the server");
  proxy.mend();
  await see(page.locator("#connection")).toBeEmpty();
  expect(await page.locator("#notice").textContent()).toBe("");
});
