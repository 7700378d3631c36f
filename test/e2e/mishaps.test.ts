import { expect, test } from "vitest";
import { profileOf } from "../support/admin.ts";
import { button, cellOf, DESKTOP, type OpenPage, see, seePhase, setHidden, useBrowser } from "../support/browser.ts";
import { dailyBattle, dailyRoom } from "../support/daily.ts";
import { useDatabase } from "../support/databases.ts";
import { startPushService } from "../support/push-service.ts";
import { leave, named } from "../support/rated.ts";
import { skirmish } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import { gather } from "../support/tournaments.ts";
import type { Visitor } from "../support/visitor.ts";

const empty = useDatabase();
const openPage = useBrowser();

async function openAs({ url, cookies }: Visitor, path: string, options?: Parameters<OpenPage>[1]) {
  const page = await openPage("about:blank", options);
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
  await page.goto(url + path);
  return page;
}

test("a form that does not get through stays as it was typed, says so, and can be sent again", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/tournaments`, { ...DESKTOP, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByLabel("Name of the tournament").fill("Class 9");
  await site.stop();
  await button(page, "Create tournament").click({ noWaitAfter: true });
  await see(page.getByRole("alert")).toContainText("That didn’t reach the server.");
  await site.start();
  await button(page, "Create tournament").click();
  await see(page.getByRole("heading", { level: 1 })).toContainText("Class 9");
});

test("a button on a page that has just loaded ignores the pointer, even with motion reduced", async () => {
  const site = await startSite(await empty());
  const { host, path } = await gather(site, []);
  const page = await openAs(host, path);
  const pointerEventsAt = (time: number) =>
    button(page, "Lock the door").evaluate((lock, time) => {
      // Putting it back starts its animation again, so the result does not depend on how fast the page loaded.
      lock.parentElement.append(lock);
      lock.getAnimations()[0].currentTime = time;
      return getComputedStyle(lock).pointerEvents;
    }, time);
  expect([await pointerEventsAt(300), await pointerEventsAt(500)]).toEqual(["none", "auto"]);
});

test("a weapon stays aimed while the whole board is drawn again", async () => {
  const site = await startSite(await empty());
  const { first, path } = await skirmish(site, 7);
  const page = await openAs(first, path);
  await page.locator(".previews-weapons #weapons .barrage").click();
  await cellOf(page, "enemy", "G2").click();
  const covered = await page.locator("[data-covered]").count();
  // The server does not send this attribute, so a redraw removes it.
  await cellOf(page, "enemy", "A1").evaluate((cell) => cell.setAttribute("data-stale", ""));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await see(page.locator("[data-stale]")).toHaveCount(0);
  await see(page.locator("[data-aimed]")).toHaveAttribute("data-cell", "G2");
  await see(page.locator("[data-covered]")).toHaveCount(covered);
  await cellOf(page, "enemy", "G2").click();
  await see(page.locator("[data-aimed], [data-covered], [data-pending]")).toHaveCount(0);
  expect((await site.stored(path)).match.moves.at(-1).weapon).toBe("barrage");
});

test("a daily match's result is taken out of the inbox once", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await dailyBattle(site);
  const page = await openAs(first, path);
  const opened: string[] = [];
  page.on("request", (request) => request.url().endsWith("/inbox/open") && opened.push(request.url()));
  await Promise.all([page.waitForResponse(/inbox\/open$/), leave(second, path)]);
  await seePhase(page, "over");
  await setHidden(page, false);
  await second.post(`${path}/rematch`);
  await see(page.locator("#next-match")).toContainText("rematch");
  expect(opened).toHaveLength(1);
});

test("the focus stays on its friend's button when a row above gains one", async () => {
  const site = await startSite(await empty());
  const { first, second } = await dailyBattle(site);
  const cy = await named(site, "Cy");
  await cy.post(`${(await dailyRoom(site, first)).link}/join`);
  const page = await openAs(first, "/friends");
  const isCyAbove = (await page.locator(".friends a").first().textContent()).includes("Cy");
  const [above, below] = isCyAbove ? [cy, second] : [second, cy];
  await button(page, "Invite").last().focus();
  await above.post(`${profileOf(first).replace("players", "friends")}/invite`);
  await setHidden(page, false);
  await see(button(page, "Decline")).toBeVisible();
  await see(button(page, "Invite")).toBeFocused();
  await see(button(page, "Invite")).toHaveAccessibleDescription(new RegExp(below.name));
});

test("on the voyage's map, the first tab stop sails to the chosen island", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/voyage`);
  await see(page.locator(".map li").first()).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await seePhase(page, "placing");
});

test("notifications say when the server was not reached, and turn off when the browser has withdrawn them", async () => {
  const service = await startPushService();
  const site = await startSite(await empty(), { env: { PUSH_HOSTS: service.host } });
  const page = await openAs(await named(site, "Ida"), "/", { ...DESKTOP, serviceWorkers: "allow" });
  // Chromium would ask Google for a subscription, so the page is handed one from the test's own service.
  await page.addInitScript(({ endpoint, ...keys }) => {
    const subscription = { endpoint, toJSON: () => ({ keys }), unsubscribe: async () => sessionStorage.clear() };
    Notification.requestPermission = async () => "granted";
    PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? subscription : null);
    PushManager.prototype.subscribe = async () => {
      sessionStorage.subscribed = "yes";
      return subscription;
    };
  }, service.subscription("ida"));
  await page.goto(`${site.url}/friends`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await site.stop();
  await button(page, "Turn on").click();
  await see(page.locator("#push-note")).toContainText("That didn’t reach the server.");
  await site.start();
  await button(page, "Turn on").click();
  await see(page.locator("#notifications")).toContainText("They are on in this browser.");

  await page.evaluate(() => sessionStorage.clear());
  await page.reload({ waitUntil: "commit" });
  await see(button(page, "Turn on")).toBeVisible();
});
