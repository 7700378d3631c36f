import { expect, test } from "vitest";
import { CAPTAIN_IDS } from "../../../src/bots/bot.ts";
import { createHistory } from "../../../src/features/lists/history.ts";
import { stars } from "../../../src/features/voyage/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { startSiteWithMail } from "../../support/mail.ts";
import { leave, named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";
import { botsCells, fireAtBot, sail, winFight } from "../../support/voyage.ts";

const starsOf = async (player) => Number((await player.open("/voyage")).attribute("[data-stars]", "data-stars"));

onBothDatabases((empty) => {
  test("with scripts off, the first island teaches, waits a month, and gives stars that open the next", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    expect((await player.open("/")).text("main")).not.toContain("My matches");
    expect(await starsOf(player)).toBe(0);
    const { path } = await player.press("Sail");
    const said = async () => (await player.open(path)).text("#captain p");
    expect([await said(), player.page.text(".versus")]).toEqual([
      expect.stringContaining("press Ready"),
      "The Cadet Bot",
    ]);
    await player.press("Ready");

    const cells = await botsCells(site, path);
    await fireAtBot(site, player, path, cells.slice(0, 1));
    expect(await said()).toContain("A hit!");
    await site.idle(31 * 24 * 3600);
    expect(await sail(player)).toBe(path);
    await fireAtBot(site, player, path, cells.slice(1, 5));
    expect(await said()).toContain("Sunk!");
    expect((await player.post("/voyage", { captain: "fisherman" })).status).toBe(409);

    await fireAtBot(site, player, path, cells.slice(5));
    const end = await player.open(path);
    expect([end.result, end.attribute("#captain .stars", "aria-label"), end.coins || 0]).toEqual([
      "won",
      "3 of 3 stars",
      0,
    ]);
    expect((await player.press("Next: The Fisherman")).text("#captain p")).toContain("west to east");
    expect([await starsOf(player), player.page.text("#briefing h2"), player.page.coins]).toEqual([
      3,
      "The Fisherman Bot",
      0,
    ]);
  });

  test("a loss costs nothing, a rematch is a fight too, and a star is given once", async () => {
    const site = await startSite(await empty());
    const player = await named(site, "Ida");
    await winFight(site, player, await sail(player));
    const again = await Promise.all([sail(player, "cadet"), sail(player, "cadet")]);
    expect(again[1]).toBe(again[0]);
    await leave(player, again[0]);
    await player.open(again[0]);
    const { path } = await player.press("Rematch");
    await winFight(site, player, path);
    expect([(await site.stored(path)).flags[0].stars, await starsOf(player)]).toEqual([[true, true, true], 3]);
    expect((await player.open(`${path}/review`)).text("#lesson")).toContain("Finish what you hit");
  });

  test("a fight against a habit of hiding has a lesson and no grades, and losing it is not counted", async () => {
    const site = await startSite(await empty());
    const player = await named(site, "Ida");
    await winFight(site, player, await sail(player));
    const path = await sail(player, "fisherman");
    await player.post(`${path}/ready`);
    await fireAtBot(site, player, path, ["A10", "B9"]);
    await leave(player, path);
    const review = await player.open(`${path}/review`);
    expect([review.text("#lesson"), review.text("main")]).toEqual([
      expect.stringContaining("Fisherman"),
      expect.not.stringMatching(/Mistake|Wasted|Loose|Best/),
    ]);
    expect(review.text("#shot-grade")).toContain("this captain hides by habit");
    expect(await createHistory(site.db).stats(player.id)).toMatchObject({ losses: 0 });
  });

  test("every captain can be met, under the rules of that fight", async () => {
    const site = await startSite(await empty());
    const player = await named(site, "Ida");
    await site.db
      .insert(stars)
      .values(CAPTAIN_IDS.map((captain) => ({ playerId: player.id, captain, star: 0, earnedAt: 0 })));
    for (const captain of CAPTAIN_IDS) {
      const page = await player.open(await sail(player, captain));
      expect([page.status, page.text("#captain p")?.length > 0, /bot/i.test(page.text("#match"))]).toEqual([
        200,
        true,
        true,
      ]);
    }
  });

  test("progress is downloaded, counted before a recovery, recovered, and erased", async () => {
    const site = await startSiteWithMail(await empty());
    const owner = await site.linked("Old Hand", "mate@example.org");
    const guest = site.visitor();
    for (const player of [owner, guest]) await winFight(site, player, await sail(player));
    await winFight(site, owner, await sail(owner));
    const download = JSON.parse((await guest.request("/account/data")).html);
    expect(download).toMatchObject({
      stars: ["the win", "the first goal", "the second goal"].map((star) => ({ captain: "cadet", for: star })),
      forgottenByAdmiralAt: null,
    });
    expect(download.medals.map(({ medal }) => medal)).toContain("first-win");

    const code = await site.askCode(guest, "/recover", "mate@example.org");
    expect((await guest.press("Confirm", { code })).text("main")).toMatch(/3 stars and \d medals/);
    const phone = site.visitor();
    const mailed = await site.askCode(phone, "/recover", "mate@example.org");
    await phone.press("Confirm", { code: mailed });
    expect(await starsOf(phone)).toBe(6);
    await phone.post("/account/delete", { confirmed: "1" });
    expect(await site.db.$count(stars)).toBe(3);
  });
});
