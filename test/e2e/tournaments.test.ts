import { expect, test } from "vitest";
import { button, cellOf, PHONE, see, seePhase, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { FLEET } from "../support/fleets.ts";
import { startSite } from "../support/site.ts";
import { enter, gather, hit, matchOf } from "../support/tournaments.ts";

// test/screenshots/tournaments.slow.ts plays both formats with four phones.

const empty = useDatabase();
const openPage = useBrowser();

test("a host, a projector and a phone go from a code to a podium, and the phone is led all the way", async () => {
  const site = await startSite(await empty());
  const host = await openPage(`${site.url}/tournaments`);
  await button(host, "Create tournament").click();
  await host.waitForURL(/\/t\//);
  const path = new URL(host.url()).pathname;
  const projector = await openPage(`${site.url}${path}/screen`, { viewport: { width: 1920, height: 1080 } });
  const phone = await openPage(site.url + path, PHONE);
  await phone.getByLabel("Your name in this tournament").fill("Ida");
  const bo = await enter(site, path, "Bo");
  await see(phone.locator("#standings")).toContainText("Bo");
  await button(phone, "Join").tap();
  await see(projector.locator(".arrivals li")).toHaveText([/Bo/, /Ida/]);

  await button(host, "Start").click();
  await seePhase(phone, "placing");
  const match = await matchOf(bo, path);
  await site.clock.advance(1);
  await phone.goBack({ waitUntil: "commit" });
  await phone.waitForURL(site.url + match);
  const watcher = await site.visitor().open(match);
  expect(watcher.attribute("#match", "data-anonymous")).toBe("");
  const ida = site.visitor();
  for (const { name, value } of await phone.context().cookies()) ida.cookies.set(name, value);
  await bo.request(match);
  await site.clock.advance(1);
  for (const player of [ida, bo]) await player.post(`${match}/ready`, { layout: FLEET });
  await hit(match, ida, bo, 16);
  await bo.post(`${match}/shots`, { cell: "F5" });
  await see(projector.locator("#battles h2")).toHaveText([/Bo/, /Ida/]);
  await see(status(phone)).toHaveAttribute("data-turn", "you");
  await cellOf(phone, "enemy", "J10").tap();
  await see(status(phone)).toHaveAttribute("data-result", "won");
  await site.clock.advance(5);
  await seePhase(phone, "placing");
  await see(projector.locator(".leaders li")).toHaveText([/Ida.*2$/, /Bo.*0$/]);

  await button(host, "End tournament").click();
  await button(host.locator("dialog"), "End tournament").click();
  await seePhase(phone, "over");
  await site.clock.advance(5);
  for (const page of [phone, projector, host]) await see(page.locator(".podium [data-place='1']")).toContainText("Ida");
  expect(await projector.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});

test("a pupil is told of a lost connection, finds the way back from home, and is called from a fight", async () => {
  const site = await startSite(await empty());
  const { host, path, players } = await gather(site, ["Bo"]);
  expect((await host.open("/")).text("#match-banner")).toBeUndefined();
  const phone = await openPage(site.url + path, PHONE);
  await button(phone, "Join").tap();
  await see(button(phone, "Leave the tournament")).toBeVisible();
  await phone.context().setOffline(true);
  await see(phone.locator("#connection")).toContainText("Reconnecting");
  await phone.context().setOffline(false);
  await see(phone.locator("#connection")).toBeEmpty();

  await phone.goto(site.url);
  await see(phone.locator("#own-tournaments")).toContainText("Class 7b");
  await see(phone.locator("#own-tournaments a")).toHaveAttribute("href", path);
  await phone.locator(".voyage-tile button").tap();
  await seePhase(phone, "placing");
  await host.post(`${path}/start`);
  await phone.getByRole("alert").getByRole("link", { name: "Go to your match" }).tap();
  await see(phone.locator("#match")).toContainText("Bo");
  await see(phone.locator("#match-banner")).toHaveCount(0);

  await host.post(`${path}/end`, { confirmed: "1" });
  expect((await players[0].request("/tournaments/banner")).status).toBe(410);
  expect((await host.open("/")).text("#own-tournaments")).toBeUndefined();
});
