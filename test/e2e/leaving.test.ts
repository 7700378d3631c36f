import { expect, test } from "vitest";
import { fleetText } from "../../src/engine/board/ship.ts";
import { button, cellOf, see, seePhase, setHidden, shoot, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { battleInBrowser, openAs, placingInBrowser, untilLive } from "../support/duel.ts";
import { FLEET } from "../support/fleets.ts";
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
  ["a link", (page) => page.getByRole("link", { name: "Guide" }).click()],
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
  await see(page.locator(".running")).toContainText("Search paused");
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

test("a browser that says it refuses cookies is told before it presses", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url);
  await see(page.locator("#cookies-needed")).toBeHidden();
  await page.addInitScript(() => Object.defineProperty(navigator, "cookieEnabled", { value: false }));
  await page.reload();
  await see(page.locator("#cookies-needed").getByRole("link", { name: "Play offline" })).toBeVisible();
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
