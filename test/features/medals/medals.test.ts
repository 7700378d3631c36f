import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { CAPTAIN_IDS } from "../../../src/bots/bot.ts";
import { CONDITIONS } from "../../../src/features/medals/conditions.ts";
import { medals } from "../../../src/features/medals/tables.ts";
import { ledger } from "../../../src/features/wallet/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { finishedMatch } from "../../support/finished.ts";
import { NO_TOUCH } from "../../support/fleets.ts";
import { beat, cast } from "../../support/rated.ts";
import { beginBattle, playOut } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import { botsCells } from "../../support/voyage.ts";

const shownOn = (page) =>
  [...page.document.querySelectorAll("[data-medal]:not(.unearned)")].map((li) => li.dataset.medal);
const FOR_A_CLEAN_WIN = ["first-win", "stranger", "lucky-start", "sharpshooter", "on-a-roll"];

onBothDatabases((empty) => {
  test("medals reach the open page and the profile, are given once, and pay no coin", async () => {
    const site = await startSite(await empty());
    const { first, second, path } = await finishedMatch(site);
    const stream = await first.listen(path);
    await site.clock.advance(1);
    await stream.next("First victory");
    expect([shownOn(await first.open(path)), shownOn(await second.open(path))]).toEqual([
      FOR_A_CLEAN_WIN,
      ["lucky-start"],
    ]);
    expect(first.page.attribute("#new-medals [data-medal=sharpshooter] a", "href")).toBe("/shop#item-eagle-eye");
    expect(shownOn(await site.visitor().open(path))).toEqual([]);
    const seat = (await site.stored(path)).match.result.winner;
    expect(shownOn(await site.visitor().open(`${path}/players/${seat}`))).toEqual(FOR_A_CLEAN_WIN);

    for (const player of [first, second]) await player.open(path).then(() => player.press("Rematch"));
    await first.open(second.page.path);
    const again = await beginBattle(first, second);
    await playOut(again.first, again.second);
    await site.clock.advance(1);
    const shown = shownOn(await first.reload());
    expect([shown.includes("friendly"), shown.includes("first-win"), await site.db.$count(ledger)]).toEqual([
      true,
      false,
      0,
    ]);
  });

  test("a prize comes with its medal, and Buy refuses it", async () => {
    const site = await startSite(await empty());
    const { first, second } = await finishedMatch(site);
    await site.clock.advance(1);
    for (const [player, action] of [
      [first, "buy"],
      [second, "buy"],
      [second, "equip"],
    ]) {
      const page = await player.post(`/shop/${action}`, { item: "eagle-eye" });
      expect([page.status, page.text(".refused")]).toEqual([409, "That comes with a medal, and cannot be bought."]);
    }
    await first.post("/shop/equip", { item: "eagle-eye" });
    expect((await first.open("/shop")).attribute("#item-eagle-eye", "data-action")).toBe("unequip");
  });

  test("the migration's backlog grants medals for stored matches, and leaves the matches as they were", async () => {
    const site = await startSite(await empty());
    const { first, path } = await finishedMatch(site);
    await site.db.execute(sql`delete from outbox`);
    const before = await site.stored(path);
    await site.db.execute(
      sql.raw(readFileSync("migrations/0010_voyage.sql", "utf8").split("--> statement-breakpoint").at(-1)),
    );
    await site.idle(3600);
    await site.clock.advance(1);
    expect(shownOn(await first.open("/medals"))).toEqual(FOR_A_CLEAN_WIN);
    expect((await site.stored(path)).version).toBe(before.version);
  });

  test("a streak is five sunk fleets, and an opponent who leaves adds nothing to it", async () => {
    const site = await startSite(await empty());
    const [winner, loser] = await cast(site, "Ida", "Bo");
    const hasStreak = async () => (await site.db.select().from(medals)).some(({ medal }) => medal === "streak");
    const { matches } = site.services();
    await beat(site, winner, loser, 0);
    for (const count of [1, 2, 3, 4, 5]) {
      expect(await hasStreak()).toBe(false);
      const path = (await winner.post("/bot", { level: "beginner", clocks: "none", variant: "skirmish" })).headers.get(
        "Location",
      );
      await winner.post(`${path}/ready`);
      for (let online = await site.stored(path); !online.match.result; online = await site.stored(path)) {
        const { turn, moves, seas } = online.match;
        const attack = { cells: [seas[0].chart.marks.indexOf("unknown")] };
        const cell = (await botsCells(site, path))[moves.filter(({ seat }) => seat === 0).length];
        await matches.play(
          online.id,
          turn === 0 ? { type: "fire", playerId: winner.id, cell } : { type: "bot-fire", attack, turn: moves.length },
        );
      }
      await site.clock.advance(0.25);
      expect(await hasStreak()).toBe(count === 5);
    }
  });
});

const OUTCOMES = { m: "miss", h: "hit", s: "sunk" };

/** Each word is a move: the seat, then a letter for each shot's outcome, and a `t` first for a torpedo. */
function showing(story: string, more = {}) {
  const moves = story.split(" ").map(([seat, ...letters]) => ({
    seat: Number(seat),
    author: "player",
    weapon: letters[0] === "t" ? letters.shift() && "torpedo" : undefined,
    shots: letters.map((letter) => ({ outcome: OUTCOMES[letter] })),
  }));
  return { online: { kind: "bot", match: { rules: NO_TOUCH, moves }, seatStates: [] }, seat: 0, won: true, ...more };
}

const won = (count: number) => ({ voyage: { islands: CAPTAIN_IDS.map((_, at) => ({ stars: [at < count] })) } });

test.each([
  ["unscathed", showing("1h 0s"), showing("1s 0s")],
  ["comeback", showing("1s 1s 1s 0s"), showing("1s 1s 0s 1s")],
  ["close-call", showing(`1${"h".repeat(16)}`), showing(`1${"h".repeat(15)}`)],
  ["sharpshooter", showing(`0${"m".repeat(30)}`), showing(`0${"m".repeat(31)}`)],
  ["on-a-roll", showing("0hhhs 1m 0hhh"), showing("0hhhs 0m 0hhh")],
  ["double", showing("0sms"), showing("0s 0s 1ss")],
  ["torpedo", showing("0tms"), showing("0tmh 0s")],
  ["first-sea", showing("0s", won(4)), showing("0s", won(3))],
  ["voyage", showing("0s", won(12)), showing("0s", won(11))],
])("%s is earned at its mark, and not short of it", (medal, enough, short) => {
  expect([CONDITIONS[medal](enough), CONDITIONS[medal](short)]).toEqual([true, false]);
});
