import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { button, PHONE, see, seePhase, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { leave } from "../support/rated.ts";
import { startSite } from "../support/site.ts";
import { enter, hit, matchOf, toBattle } from "../support/tournaments.ts";
import { type Picture, saveSheets } from "./sheets.ts";

const empty = useDatabase();
const openPage = useBrowser();

const ON_PHONES = ["Amara", "Maximiliane Wolkenstein", "Bo", "小明"];
const OTHERS = "Cy Dot Eve Finn Gus Hana Ida Jun Kai Lea Mo Nils Oda Pia Quin Rui Sam Tea".split(" ");

test.for(["Arena", "Knockout"])("every stage of a tournament: %s", { timeout: 600_000 }, async (format) => {
  const site = await startSite(await empty(), { env: { RATE_LIMITS: "off" } });
  const [wide, narrow]: Picture[][] = [[], []];
  // A screenshot fails if the page is just being led to a match, and is then taken again.
  const look = (name, page) =>
    see(async () => {
      (page.viewportSize().width > 1000 ? wide : narrow).push({ name, png: await page.screenshot() });
    }).toPass();

  const host = await openPage(`${site.url}/tournaments`, { viewport: { width: 1366, height: 768 } });
  await host.getByLabel("Name of the tournament").fill("Class 7b regatta");
  await host.locator(`[name=format][value=${format.toLowerCase()}]`).check();
  await look("create", host);
  await button(host, "Create tournament").click();
  await host.waitForURL(/\/t\//);
  const path = new URL(host.url()).pathname;
  const projector = await openPage(`${site.url}${path}/screen`, { viewport: { width: 1920, height: 1080 } });
  await look("nobody yet", projector);

  const [phones, players] = [[], []];
  for (const name of ON_PHONES) {
    const phone = await openPage(site.url + path, PHONE);
    await phone.getByLabel("Your name in this tournament").fill(name);
    if (phones.length === 3) await look("joining", phone);
    await button(phone, "Join").tap();
    await see(button(phone, "Leave the tournament")).toBeVisible();
    const player = site.visitor();
    for (const { name, value } of await phone.context().cookies()) player.cookies.set(name, value);
    phones.push(phone);
    players.push(player);
  }
  for (const name of OTHERS) players.push(await enter(site, path, name));
  await see(projector.locator(".arrivals li")).toHaveCount(players.length);
  for (const page of [projector, host, phones[1]]) await look("gathered", page);
  await button(host, "Start").click();

  /** Brings every match that is due to its battle, and has the earlier entrant lead it. */
  async function begin() {
    const byMatch = new Map();
    for (const player of players) {
      const match = await matchOf(player, path);
      if (match) byMatch.set(match, [...(byMatch.get(match) ?? []), player]);
    }
    const battles = [];
    for (const [winner, loser] of byMatch.values()) {
      const match = await toBattle(site, path, winner, loser);
      await hit(match, winner, loser, 6 + (battles.length % 7));
      battles.push({ match, loser });
    }
    return battles;
  }

  const isOver = async () => (await players[0].request(path)).attribute("main", "data-tournament") === "over";
  for (let round = 1; round <= (format === "Arena" ? 2 : 6) && !(await isOver()); round++) {
    const battles = await begin();
    await Promise.all([projector.reload(), host.reload()]);
    await look(`round ${round}`, projector);
    if (round === 1) await look(`round ${round}`, host);
    for (const phone of round === 1 ? phones : [phones[round % 4]]) await look(`round ${round}`, phone);
    if (round === 2) await button(host, "Pause").click();
    for (const { match, loser } of battles) await leave(loser, match);
    if (round === 1 && phones[0].url().includes("/m/")) {
      await seePhase(phones[0], "over");
      await look("match over", phones[0]);
    }
    await site.clock.advance(6);
    if (round !== 2) continue;
    for (const phone of phones) await see(phone.locator("#heading")).toContainText("Paused");
    for (const page of [projector, host, phones[0], phones[3]]) await look("paused", page);
    await button(host, "Resume").click();
  }
  if (format === "Arena") {
    await begin();
    await projector.reload();
    await writeFile(join(ROOT, "docs/images/projector.png"), await projector.screenshot());
    await button(host, "End tournament").click();
    await look("ending", host);
    await button(host.locator("dialog"), "End tournament").click();
    await see(host.locator(".podium")).toBeVisible();
    await site.clock.advance(6);
  }
  for (const page of [projector, host, phones[0], phones[1]]) {
    await see(page.locator(".podium")).toBeVisible();
    await look("podium", page);
  }
  const sheet = await openPage("about:blank");
  await saveSheets(sheet, `${format}-wide`.toLowerCase(), wide, 3, 5);
  await saveSheets(sheet, `${format}-phones`.toLowerCase(), narrow, 7, 3);
});
