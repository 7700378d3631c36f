import type { Page } from "playwright";
import type { Messages } from "../../views/messages/messages.ts";
import { newBot } from "./api.ts";
import { button, cellOf, fromMenu, openMenu, see, seePhase } from "./browser.ts";
import { dailyRoom } from "./daily.ts";
import { FLEET } from "./fleets.ts";
import { fireAll, hideForDay, nextNoon, sendChallenge } from "./hunts.ts";
import { named, rate } from "./rated.ts";
import { openRoom, placing, roomBattle, skirmish } from "./scenes.ts";
import { showpiece } from "./showpiece.ts";
import type { Site } from "./site.ts";
import { gather, matchOf } from "./tournaments.ts";
import type { Visitor } from "./visitor.ts";
import { sail, winFight } from "./voyage.ts";

/** Visits every kind of page in one language, and calls `look` on each. */
export async function tour(
  site: Site,
  page: Page,
  t: Messages,
  look: (name: string) => Promise<void>,
  names?: string[],
) {
  async function visit(name: string, visitor: Visitor, path: string) {
    const cookies = [...visitor.cookies, ["language", t.site.language]];
    // A match page that loses its session reloads, which would interrupt the next visit.
    await page.goto("about:blank");
    await page.context().clearCookies();
    await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: site.url })));
    await page.goto(site.url + path);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await look(name);
  }
  async function press(name: string, label: string) {
    await fromMenu(page, label);
    await see(page.locator("dialog[open]")).toBeVisible();
    await look(name);
    await page.keyboard.press("Escape");
  }

  const stranger = site.visitor();
  const day = await nextNoon(site);
  await hideForDay(site, day);
  await visit("first-home", stranger, "/");
  await page.locator(".options summary").click();
  await look("room-options");
  await visit("bots", stranger, "/bot");
  await visit("no-live", stranger, "/live");

  // The server is still empty, so the wait offers a bot at once.
  const [waiter, comer] = [site.visitor(), site.visitor()];
  const waiting = (await waiter.post("/quick")).headers.get("Location");
  await visit("waiting", waiter, waiting);
  await seePhase(page, "waiting");
  // The table's page would follow its player to the bot match, and interrupt the next visit.
  await page.goto("about:blank");
  const standby = (await waiter.post(`${waiting}/bot`, { level: "master", available: "on" })).headers.get("Location");
  await waiter.post(`${standby}/ready`);
  await site.clock.advance(1);
  await comer.post(`${(await comer.post("/quick")).headers.get("Location")}/depart`);
  await visit("asked", waiter, standby);
  await waiter.post(`${standby}/decline`);
  await comer.post(`${(await comer.post("/quick")).headers.get("Location")}/cancel`);

  const { player: winner, rival: loser, path: over, toLastShip, finish } = await showpiece(site, names);
  await loser.post(`${over}/talk`, { phrase: "good-luck" });
  await visit("battle", winner, over);
  await openMenu(page);
  await look("menu");
  await press("rules", t.rules.open);
  await press("leave", t.online.leave);
  await press("report", t.moderation.title);
  await visit("watching", stranger, over);
  await see(page.locator("#chances svg")).toBeAttached();
  await look("chances");
  await visit("live", stranger, "/live");
  await visit("home", winner, "/");
  await toLastShip();
  await visit("last-ship", winner, over);
  await finish();
  await visit("review", loser, `${over}/review`);
  await visit("replay", stranger, `${over}/replay`);
  await visit("won", winner, over);
  await button(page, t.online.share).click();
  await see(page.locator("#share-dialog img")).toHaveJSProperty("complete", true);
  await look("share");
  await loser.post(`${over}/rematch`);
  await visit("lost", loser, over);
  await visit("matches", loser, "/matches");

  for (const variant of ["salvo", "fair-duel"]) {
    const { first, path } = await roomBattle(site, { variant });
    await visit(variant, first, path);
  }
  const armed = await skirmish(site, 7);
  await armed.use("sonar", "G2");
  await visit("skirmish", armed.first, armed.path);
  await page.locator("#weapons .barrage").click();
  await page.waitForFunction(() => document.querySelector("[data-covered]"));
  await cellOf(page, "enemy", "G2").click();
  await look("skirmish-aiming");
  await armed.use("torpedo", "G");
  await visit("skirmish-watched", stranger, armed.path);
  const table = await placing(site);
  await visit("placing", table.one, table.path);
  const room = await openRoom(site);
  await visit("room", room.host, room.path);
  await visit("invitation", stranger, new URL(room.link, site.url).pathname);

  await visit("daily", winner, "/daily");
  await fireAll(winner, "/daily/shots", undefined, day);
  await visit("daily-done", winner, "/daily");
  await visit("daily-review", winner, `/daily/${day}/review`);
  await visit("challenge", loser, await sendChallenge(loser));
  const fight = await sail(winner);
  await visit("fight-placing", winner, fight);
  await winner.post(`${fight}/ready`);
  await site.clock.advance(1);
  await visit("fight", winner, fight);
  await winFight(site, winner, fight);
  await visit("fight-won", winner, fight);
  await visit("voyage", winner, "/voyage");
  const second = await sail(winner);
  await winFight(site, winner, second);
  await visit("fight-review", winner, `${second}/review`);
  await visit("medals", winner, "/medals");
  await visit("training", winner, "/training");
  await visit("puzzle", winner, await page.locator(".puzzles a").first().getAttribute("href"));
  await page.locator("[data-state=unknown]").first().click();
  await see(page.locator("#odds")).toBeVisible();
  await look("puzzle-answered");
  const slow = await dailyRoom(site, winner);
  await visit("daily-room", winner, `${slow.path}?warn`);
  await loser.post(`${slow.link}/join`);
  for (const player of [winner, loser]) await player.post(`${slow.path}/ready`);
  const planner = (await site.stored(slow.path)).match.turn === 0 ? loser : winner;
  await planner.post(`${slow.path}/plan`, { cells: "B2 D4 F6" });
  await visit("plan", planner, slow.path);
  await loser.open("/friends");
  await visit("invited", loser, (await loser.press("Invite")).path);
  await visit("inbox", winner, "/");
  await visit("friends", winner, "/friends");
  await visit("pair", winner, await page.locator(".friends a").first().getAttribute("href"));
  await visit("no-friends", stranger, "/friends");
  const cup = await gather(site, [...(names ?? ["Ida", "Bo"]), "Cy"], { format: "knockout" });
  await visit("tournaments", cup.host, "/tournaments");
  await visit("hosting", cup.host, cup.path);
  await visit("entrant", cup.host, await page.locator("#standings th a").first().getAttribute("href"));
  await visit("joining", stranger, cup.path);
  await page.goto("about:blank");
  await cup.host.post(`${cup.path}/start`);
  await visit("screen", stranger, `${cup.path}/screen`);
  await page.goto("about:blank");
  const ties = await Promise.all(cup.players.map((player) => matchOf(player, cup.path)));
  const seated = cup.players.filter((_, at) => ties[at]);
  for (const player of seated) await player.open(ties.find(Boolean));
  await site.clock.advance(1);
  await seated[0].post(`${ties.find(Boolean)}/leave`, { confirmed: "1" });
  await cup.host.post(`${cup.path}/end`, { confirmed: "1" });
  await visit("podium", cup.players[0], cup.path);
  await see(page.locator(".podium")).toBeVisible();

  await rate(site, await named(site, "Marlene"), {});
  await visit("leaderboard", winner, "/leaderboard");
  await visit("profile", stranger, await page.locator("main tbody a").first().getAttribute("href"));
  const bot = await newBot(site, names?.[0] ?? "Randy");
  await bot.owner.post("/developers", { name: "Second" });
  await visit("developers", bot.owner, "/developers");
  await visit("range", stranger, "/range");
  await visit("range-bot", stranger, "/range/master");
  await winner.post("/shop/check-in");
  for (const path of [
    "shop",
    "shop/history",
    "account",
    "recover",
    "about",
    "privacy",
    "guide",
    "no-connection",
    "nowhere",
  ]) {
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
}
