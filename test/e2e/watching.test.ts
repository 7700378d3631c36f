import { expect, test } from "vitest";
import { violationsIn } from "../support/audit.ts";
import { PHONE, see, seePhase, seeState, setHidden, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { untilLive } from "../support/duel.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { battle, nameOf, volley } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const HITS = shipCells();

test("a spectator finds a battle on the home page, joins it midway, drops, returns, sees the end and follows the rematch", async () => {
  const site = await startSite(await empty());
  const page = await openPage(site.url, PHONE);
  await see(page.locator("#live-list")).toContainText("No public battle");
  await untilLive(page);

  const scene = await battle(site);
  const { first, second, path } = scene;
  await volley(scene, HITS.slice(0, 3), WATER.slice(0, 3));
  await site.clock.advance(1);
  await page.locator("#live-list li", { hasText: nameOf(first) }).click({ position: { x: 300, y: 4 } });
  const target = (await site.stored(path)).match.first === 0 ? "second" : "first";
  await seeState(page, target, "A3", "hit");
  await see(page.locator("#clock")).toBeVisible();
  await untilLive(page);
  await site.clock.advance(1);
  await see(page.locator("#watchers")).toHaveText("1 watching");
  await volley(scene, HITS.slice(3, 5), WATER.slice(3, 5));
  await seeState(page, target, "A5", "sunk");
  await see(page.locator("#chances[data-moves='10']")).toContainText(new RegExp(`${nameOf(first)} [6-9]\\d%`));

  await page.context().setOffline(true);
  await see(page.locator("#connection")).toContainText("Connection lost");
  await volley(scene, HITS.slice(5, 16), WATER.slice(5, 16));
  await page.context().setOffline(false);
  await seeState(page, target, "J9", "hit");
  await see(page.locator("[data-state=ship]")).toHaveCount(0);

  await volley(scene, ["J10"], []);
  await see(status(page)).toHaveAttribute("data-result", target === "first" ? "second" : "first");
  await see(page.locator("[data-state=ship]")).toHaveCount(17);
  await see(page.locator("#chances")).toBeHidden();
  for (const player of [first, second]) await player.post(`${path}/rematch`);
  await seePhase(page, "placing");
  expect(await page.context().cookies()).toEqual([]);
});

test("the live page follows its featured battle, moves on, keeps the focus, and rests while hidden", async () => {
  const site = await startSite(await empty());
  const [close, other] = [await battle(site), await battle(site)];
  await volley(close, HITS.slice(0, 2), HITS.slice(0, 2));
  const page = await openPage(`${site.url}/live`);
  await untilLive(page);
  const row = page.locator(`#live-list [href="${close.path}"]`);
  await row.focus();
  await volley(close, HITS.slice(2, 5), HITS.slice(2, 5));
  await site.clock.advance(1);
  await seeState(page, "first", "A5", "sunk");
  await see(page.locator("#live-list li", { has: page.locator(`[href="${close.path}"]`) })).toContainText("4 afloat");
  await see(row).toBeFocused();
  expect(await violationsIn(page)).toEqual([]);

  await close.first.post(`${close.path}/leave`, { confirmed: "1" });
  await site.clock.advance(1);
  await seePhase(page, "over");
  await site.clock.advance(7);
  await see(page.getByRole("link", { name: "Watch this match" })).toHaveAttribute("href", other.path);
  await see(page.locator("#live-list li")).toHaveCount(1);

  await setHidden(page, true);
  await page.waitForFunction(() => !document.querySelector("#stream")._htmx?.sse);
  await volley(other, ["A1"], []);
  await setHidden(page, false);
  await see(status(page)).toContainText("hit a ship at A1");
});
