import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { sweepEmptyGuests } from "../../../src/features/accounts/empty-guests.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { afterPeriod, START } from "../../../src/features/ratings/glicko.ts";
import { ratingChanges, ratings } from "../../../src/features/ratings/tables.ts";
import { newToken } from "../../../src/platform/tokens.ts";
import { givenNames } from "../../../src/web/accounts/given-names.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { NO_TOUCH } from "../../support/fleets.ts";
import { beat, cast, exchange, leave, type Named, rate, ratingOf, seatTogether } from "../../support/rated.ts";
import { type Site, startSite } from "../../support/site.ts";
import type { Page, Visitor } from "../../support/visitor.ts";

const DAY = 24 * 60 * 60;

const newsFor = async (player: Visitor, path: string) => (await player.open(path)).text("#rating-news");
const rows = (page: Page, selector: string) =>
  [...page.document.querySelectorAll(selector)].map((row) => [...row.children].map((cell) => cell.textContent.trim()));
const figures = (page: Page) => Object.fromEntries(rows(page, ".standing div"));
const storedRating = async (site: Site, { id }: Named) =>
  (await site.db.select().from(ratings).where(eq(ratings.playerId, id)))[0];

/** Opens a match that Quick match or a room would not have: a second one at once, or one between chosen players. */
async function open(site: Site, kind: "quick" | "room", pair: Named[], listed = true) {
  const [host, opponent] = pair.map(({ id, name }) => ({ kind: "player", id, name, equippedIds: {} }) as const);
  const { matches, settings } = site.services();
  const online = await matches.open({
    id: newToken(),
    kind,
    listed,
    rules: NO_TOUCH,
    clocks: settings.clocks,
    host,
    opponent,
  });
  return `/m/${online.id}`;
}

test("Glickman's worked example comes out as in his paper", () => {
  const { rating, deviation, volatility } = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, won: true },
    { opponent: { rating: 1550, deviation: 100 }, won: false },
    { opponent: { rating: 1700, deviation: 300 }, won: false },
  ]);
  // The paper rounds at every step, so each figure holds to one in its last digit.
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
});

onBothDatabases((empty) => {
  test("new players have 1500, and each is shown their change as the match ends and ever after", async () => {
    const site = await startSite(await empty());
    const [ada, bo] = await cast(site, "Ada", "Bo");
    expect([await ratingOf(site.visitor()), await ratingOf(ada)]).toEqual([1500, 1500]);
    const path = await seatTogether(ada, bo);
    await exchange(site, path, 20);
    const stream = await ada.listen(path);
    const answer = await bo.post(`${path}/leave`, { confirmed: "1" }, { "HX-Request": "true" });
    expect(answer.text("#rating-news")).toBe("Your rating is 1338 (-162).");
    expect(await stream.next('data-result="won"')).toContain("Your rating is 1662 (+162).");

    await bo.post(`${path}/rematch`);
    expect(await newsFor(ada, path)).toBe("Your rating is 1662 (+162).");
    expect(await newsFor(site.visitor(), path)).toBeUndefined();
    expect([await ratingOf(ada), await ratingOf(bo)]).toEqual([1662, 1338]);
  });

  test("a rating changes with the end of the match or not at all, and once though both leave", async () => {
    let fails = true;
    const step = async () => {
      if (fails) throw new Error("A later step failed");
    };
    const site = await startSite(await empty(), { endSteps: [step], expectErrors: true });
    const [ada, bo] = await cast(site, "Ada", "Bo");
    const path = await seatTogether(ada, bo);
    expect((await leave(bo, path)).status).toBe(500);
    expect(await ratingOf(bo)).toBe(1500);
    fails = false;
    await Promise.all([ada, bo, ada, bo].map((player) => leave(player, path)));
    expect([await ratingOf(ada), await ratingOf(bo)].sort()).toEqual([1338, 1500]);
    expect(await site.db.$count(ratingChanges)).toBe(1);
  });

  test("a player's matches that end together are rated one after the other", async () => {
    const site = await startSite(await empty());
    const [ada, ...rivals] = await cast(site, "Ada", "Bo", "Cy", "Di", "Ed");
    await rate(site, ada, { ...START, matches: 0, opponents: 0 });
    const paths = [];
    for (const [index, rival] of [...rivals, rivals[0]].entries())
      paths.push(await open(site, "quick", index % 2 ? [ada, rival] : [rival, ada]));
    const answers = await Promise.all(paths.map((path) => leave(ada, path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 303));
    // The fifth match is against the first rival again.
    const expected = rivals.reduce((own) => afterPeriod(own, [{ opponent: START, won: false }]), START);
    expect(await storedRating(site, ada)).toMatchObject({
      rating: expect.closeTo(expected.rating, 6),
      matches: 4,
      opponents: 4,
    });
  });

  test("rooms, rematches, bots and abandoned matches are unrated", async () => {
    const site = await startSite(await empty(), { env: { ABSENCE_SECONDS: "2" } });
    const [ada, bo] = await cast(site, "Ada", "Bo");
    const abandoned = await seatTogether(ada, bo);
    for (const player of [ada, bo]) await player.open(abandoned);
    await site.clock.advance(5);
    await ada.post(`${abandoned}/rematch`);
    const rematch = (await bo.post(`${abandoned}/rematch`)).headers.get("Location");
    const bot = (await ada.post("/bot", { level: "beginner" })).headers.get("Location");
    const paths = [abandoned, rematch, bot, await open(site, "room", [ada, bo])];
    const reasons = [];
    for (const path of paths) {
      await leave(ada, path);
      reasons.push((await site.stored(path)).match.result.reason);
    }
    expect(reasons).toEqual(["abandoned", "left", "left", "left"]);
    expect(await site.db.$count(ratings)).toBe(0);
    expect(await newsFor(ada, rematch)).toBeUndefined();
  });

  test("with one side a shot short of ten, the leaver loses and the winner gains nothing", async () => {
    const site = await startSite(await empty());
    const [ada, bo] = await cast(site, "Ada", "Bo");
    const path = await beat(site, ada, bo, 19);
    expect(await newsFor(ada, path)).toMatch(/^Your rating stays 1500\. .* ten shots/);
    expect(await storedRating(site, ada)).toMatchObject({ ...START, matches: 0, opponents: 0 });
    expect(await ratingOf(bo)).toBe(1338);
  });

  test("shots that the clock fired do not count towards ten, and going away loses as leaving does", async () => {
    const site = await startSite(await empty(), { env: { SHOT_SECONDS: "1", ABSENCE_SECONDS: "3" } });
    const [ada, bo] = await cast(site, "Ada", "Bo");
    const path = await seatTogether(ada, bo);
    await exchange(site, path, 18);
    await (await ada.listen(path)).next();
    await site.clock.advance(5);
    const { moves, result } = (await site.stored(path)).match;
    expect([moves.length >= 20, result.reason]).toEqual([true, "absent"]);
    expect([await ratingOf(ada), await ratingOf(bo)]).toEqual([1500, 1338]);
  });

  test("a pair is rated once a day, whoever wins, and counts as one opponent", async () => {
    const site = await startSite(await empty());
    const [ada, bo] = await cast(site, "Ada", "Bo");
    await beat(site, ada, bo, 0);
    await site.idle(DAY - 1);
    const again = await beat(site, bo, ada);
    expect(await newsFor(bo, again)).toBe("Your rating stays 1338. You two are rated once a day.");
    expect(await ratingOf(ada)).toBe(1500);
    await site.idle(1);
    await beat(site, ada, bo, 0);
    expect(await storedRating(site, bo)).toMatchObject({ matches: 2, opponents: 1 });
  });

  test("a rating is in the download, and goes with the account, but the opponent keeps the win", async () => {
    const site = await startSite(await empty());
    const [ada, bo, cy] = await cast(site, "Ada", "Bo", "Cy");
    const earlier = await beat(site, cy, bo, 0);
    const { rating } = JSON.parse((await bo.request("/account/data")).html);
    expect(rating).toMatchObject({
      opponents: 1,
      changes: [{ match: earlier.slice(3), before: 1500, after: rating.rating }],
    });

    const path = await seatTogether(ada, bo);
    await exchange(site, path, 20);
    const address = (await ada.open(`${path}/players/1`)).path;
    await bo.post("/account/delete", { confirmed: "1" });
    expect(await newsFor(ada, path)).toBe("Your rating is 1617 (+117).");
    expect(await storedRating(site, bo)).toBeUndefined();
    expect(await site.db.select().from(ratingChanges)).toMatchObject([{ playerId: ada.id, opponentId: null }]);
    for (const gone of [address, `${path}/players/1`]) expect((await ada.open(gone)).text("h1")).toBe("No such player");
    const own = await ada.open(`${path}/players/0`);
    expect([own.text("#public-list b"), own.text("#public-list .about a")]).toEqual(["v Deleted player", undefined]);
  });

  test("a guest with nothing but a rating is not swept away", async () => {
    const site = await startSite(await empty());
    const opponent = { name: givenNames().in("de")[0][0], createdAt: site.clock.now() };
    await site.db.insert(players).values([1, 2].map(() => ({ id: newToken(), ...opponent })));
    const [kept] = await site.db.select().from(players);
    await rate(site, kept, {});
    let swept = 0;
    for await (const count of sweepEmptyGuests(site.db, site.clock.now() + 40 * DAY * 1000, givenNames().all()))
      swept += count;
    expect([swept, await site.db.select().from(players)]).toEqual([1, [kept]]);
  });

  test("Quick match takes the nearest rating of several tables, and any rating rather than wait", async () => {
    const site = await startSite(await empty());
    const [low, high, strong, next] = await cast(site, "Low", "High", "Strong", "Next");
    for (const [player, rating] of [
      [low, 900],
      [high, 2000],
      [strong, 2100],
      [next, 2500],
    ] as const)
      await rate(site, player, { rating });
    const press = async (player: Visitor) => (await player.post("/quick")).headers.get("Location");
    const lowTable = await press(low);
    await site.idle(20);
    const highTable = await press(high);
    await low.request(lowTable);
    expect([await press(strong), await press(next)]).toEqual([highTable, lowTable]);
  });

  test("of three who wait apart, the first is brought together with the nearer", async () => {
    const site = await startSite(await empty());
    const waiting = await cast(site, "First", "Far", "Near");
    await rate(site, waiting[1], { rating: 2000 });
    const tables = [];
    for (const player of waiting) {
      await site.idle(20);
      tables.push((await player.post("/quick")).headers.get("Location"));
    }
    for (const [index, player] of waiting.entries()) await player.request(tables[index]);
    await site.services().matches.presence.flush();
    await site.clock.advance(1);
    expect((await site.stored(tables[0])).seatStates[1].occupant).toMatchObject({ name: "Near" });
  });

  test("with 20 settled ratings, the ladder lists no provisional one", async () => {
    const site = await startSite(await empty());
    const [unsure, last, ...others] = await cast(site, ...Array.from({ length: 21 }, (_, at) => `Sailor ${at}`));
    await rate(site, unsure, { deviation: 200 });
    for (const player of others) await rate(site, player, {});
    expect((await site.visitor().open("/leaderboard")).text("#ladder")).toContain("provisional");
    await rate(site, last, {});
    expect((await site.visitor().open("/leaderboard")).text("#ladder")).not.toContain("provisional");
  });

  test("the ladder places settled ratings, marks provisional ones while it is short, and gives the reader's place or what it still takes", async () => {
    const site = await startSite(await empty());
    expect((await site.visitor().open("/leaderboard")).text(".scene h2")).toBe("The top is open");
    const [ada, bo, unsure, few, idle] = await cast(site, "<i>Ada</i>", "Bo", "Unsure", "Few", "Idle");
    await rate(site, ada, { rating: 1600.4, ratedAt: site.clock.now() - 30 * DAY * 1000 + 1 });
    await rate(site, bo, { rating: 1700 });
    await rate(site, unsure, { rating: 2000, deviation: 110 });
    await rate(site, few, { rating: 1900, opponents: 9 });
    await rate(site, idle, { rating: 2000, ratedAt: site.clock.now() - 30 * DAY * 1000 });

    const page = await ada.open("/leaderboard");
    expect(rows(page, "#ladder tbody tr")).toEqual([
      ["1", "Bo", "1700", "12"],
      ["2", "<i>Ada</i> you", "1600", "12"],
      ["–", "Unsure provisional", "2000", "12"],
      ["–", "Few provisional", "1900", "12"],
    ]);
    expect(page.text("#own-rating p")).toBe("You are in place 2 of 2.");
    for (const { id } of [ada, bo]) expect(page.html).not.toContain(id);
    for (const [player, need] of [
      [unsure, "Enough rated matches"],
      [few, "You have had 9"],
      [idle, "30 days"],
    ] as const)
      expect((await player.open("/leaderboard")).text(".needs li:not(.met)")).toContain(need);
    const profile = await site.visitor().open(page.attribute("#ladder a", "href"));
    expect([profile.text("h1"), figures(profile).Place]).toEqual(["Bo", "1 of 2"]);
  });

  test("a name in a list leads to a profile, which has nothing of an unlisted match", async () => {
    const site = await startSite(await empty());
    const [ada, bo, cy] = await cast(site, "Ada", "Bo", "Cy");
    const lost = await beat(site, bo, ada, 2);
    const won = await open(site, "room", [cy, ada]);
    const unlisted = await open(site, "room", [ada, bo], false);
    for (const path of [won, unlisted]) await exchange(site, path, 2);
    const live = await site.visitor().open("/live");
    expect((await bo.open(live.attribute("#live-list .rival a", "href"))).text("h1")).toBe("Cy");
    await leave(cy, won);
    await leave(bo, unlisted);

    const link = (await bo.open("/matches")).attribute("#own-list .about a", "href");
    const page = await site.visitor().open(link);
    expect(page.text("h1")).toBe("Ada");
    expect(figures(page)).toMatchObject({ Rating: "1338", Wins: "1", Losses: "1" });
    expect(page.attribute(".rating-graph svg", "aria-label")).toBe("From 1500 to 1338 in 1 rated match.");
    const listed = [...page.document.querySelectorAll("#public-list .entry > a")].map((a) => a.getAttribute("href"));
    expect(listed).toEqual([won, lost]);
    expect(page.text("#public-list li:last-child small")).toMatch(/^Rating -162 · 1 shot · /);
    expect(page.html).not.toContain(unlisted.slice(3));
    expect(page.text("#footnote")).toContain("Aim is from 1 reviewed match. 1 match is still to be reviewed.");

    await site.clock.advance(2);
    const aimIn = async (path: string, seat: number) =>
      (await site.services().reviews.ofMatch(await site.stored(path))).sides[seat].aim;
    const later = await ada.open(page.path);
    expect(later.text("#footnote")).toMatch(/mean of 2 reviewed matches\.$/);
    const mean = ((await aimIn(lost, 1)) + (await aimIn(won, 1))) / 2;
    expect(figures(later)["Mean aim"]).toBe(`${Math.round(mean * 100)}%`);
    for (const address of ["/players/nobody", "/players/%00", "/m/%00/players/0"])
      expect((await ada.request(address)).status).toBe(404);
  });
});
