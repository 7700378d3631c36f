import type { Page } from "playwright";
import type { Messages } from "../../views/messages/messages.ts";
import { button, cellOf, see, seePhase } from "./browser.ts";
import { finishedMatch } from "./finished.ts";
import { FLEET } from "./fleets.ts";
import { fireAll, hideForDay, nextNoon, sendChallenge } from "./hunts.ts";
import { named, rate } from "./rated.ts";
import { battle, openRoom, placing, roomBattle, volley } from "./scenes.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitor.ts";

/** Visits every kind of page in one language, and calls `look` on each. */
export async function tour(site: Site, page: Page, t: Messages, look: (name: string) => Promise<void>) {
  async function visit(name: string, visitor: Visitor, path: string) {
    const cookies = [...visitor.cookies, ["language", t.site.language]];
    await page.context().clearCookies();
    await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: site.url })));
    await page.goto(site.url + path);
    await page.evaluate(async () => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      await document.fonts.ready;
    });
    await look(name);
  }
  async function press(name: string, label: string) {
    await button(page, label).first().click();
    await see(page.locator("dialog[open]")).toBeVisible();
    await look(name);
    await page.keyboard.press("Escape");
  }

  const stranger = site.visitor();
  const day = await nextNoon(site);
  await hideForDay(site, day);
  const { first: winner, second: loser, path: over } = await finishedMatch(site);
  await visit("won", winner, over);
  await loser.post(`${over}/rematch`);
  await visit("lost", loser, over);
  await visit("replay", stranger, `${over}/replay?shot=6`);
  await visit("review", loser, `${over}/review?shot=6`);
  await visit("matches", loser, "/matches");

  const fight = await battle(site);
  await volley(fight, ["J9", "J10"], ["A1"]);
  await visit("battle", fight.second, fight.path);
  await press("rules", t.rules.open);
  await press("leave", t.online.leave);
  await visit("watching", stranger, fight.path);
  await see(page.locator("#chances svg")).toBeAttached();
  await look("chances");
  await visit("live", stranger, "/live");
  await visit("home", fight.first, "/");
  for (const variant of ["salvo", "fair-duel"]) {
    const { first, path } = await roomBattle(site, { variant });
    await visit(variant, first, path);
  }
  const table = await placing(site);
  await visit("placing", table.one, table.path);
  const room = await openRoom(site);
  await visit("room", room.host, room.path);
  await visit("invitation", stranger, new URL(room.link, site.url).pathname);

  await visit("daily", winner, "/daily");
  await fireAll(winner, "/daily/shots", undefined, day);
  await visit("daily-done", winner, "/daily");
  await visit("challenge", loser, await sendChallenge(loser));
  await rate(site, await named(site, "Marlene"), {});
  await visit("leaderboard", winner, "/leaderboard");
  await visit("profile", stranger, await page.locator("main tbody a").first().getAttribute("href"));
  await winner.post("/shop/check-in");
  for (const path of ["shop", "shop/history", "account", "recover", "guide", "no-connection", "nowhere"]) {
    await visit(path.replace("/", "-"), winner, `/${path}`);
  }

  await visit("offline", stranger, "/offline");
  await button(page, t.device.twoPlayers).click();
  await see(button(page, t.device.continue)).toBeVisible();
  await look("offline-cover");
  for (const _ of [1, 2]) {
    await button(page, t.device.continue).click();
    await page.getByLabel(t.board.fleetLabel).fill(FLEET);
    await button(page, t.board.setFleet).click();
    await look("offline-placing");
    await button(page, t.board.ready).click();
  }
  await button(page, t.device.continue).click();
  await cellOf(page, "enemy", "A1").click();
  await see(button(page, t.device.endTurn)).toBeVisible();
  await look("offline-fired");

  const waiter = site.visitor();
  const waiting = (await waiter.post("/quick")).headers.get("Location");
  await site.clock.advance(10);
  await visit("waiting", waiter, waiting);
  await seePhase(page, "waiting");
}
