import { sql } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/engine/random.ts";
import { createAccounts } from "../../../src/features/accounts/accounts.ts";
import { createGuests } from "../../../src/features/accounts/guests.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { ledger } from "../../../src/features/wallet/tables.ts";
import { createWallet } from "../../../src/features/wallet/wallet.ts";
import { errorCode } from "../../../src/platform/errors.ts";
import { givenNames } from "../../../src/web/accounts/given-names.ts";
import { TestClock } from "../../support/clock.ts";
import { checkInDaily, DAY } from "../../support/coins.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { battle, playOut } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

async function shopper(site: Site) {
  const player = site.visitor();
  await player.open("/shop");
  return player;
}

/** Moves on to the next time that it is this hour in UTC. */
function skipTo(clock: TestClock, hours: number) {
  clock.skip(DAY - ((clock.now() / 1000) % DAY) + Math.round(hours * 3600));
}

onBothDatabases((empty) => {
  describe("checking in", () => {
    test("pays more each day up to the seventh, holds there, and restarts after a missed day", async () => {
      const site = await startSite(await empty());
      const player = await shopper(site);
      const paid = [];
      for (const gap of [1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1]) {
        site.clock.skip(gap * DAY);
        const before = await player.open("/shop");
        const promised = Number(before.text("#balance b"));
        paid.push((await player.press("Check in")).coins - before.coins);
        expect([promised, player.page.text("#balance b")]).toEqual([paid.at(-1), undefined]);
      }
      expect(paid).toEqual([10, 15, 20, 25, 30, 40, 50, 50, 50, 10, 15]);
    });

    test("at 23:50 and then 00:10 in the player's zone is two days, and later that day is none", async () => {
      const site = await startSite(await empty());
      const player = await shopper(site);
      skipTo(site.clock, 14 + 50 / 60);
      expect((await player.press("Check in", { zone: "Asia/Tokyo" })).coins).toBe(10);
      site.clock.skip(20 * 60);
      // With no zone sent, the last one known is used. In UTC it is still the same day.
      expect((await player.press("Check in")).coins).toBe(25);
      site.clock.skip(23 * 3600);
      expect(await player.press("Check in", { zone: "Nowhere/Real" })).toMatchObject({ status: 409, coins: 25 });
      expect(player.page.text("#check-in p")).toContain("already checked in");
    });

    test("by changing zone gains a day at most once", async () => {
      const site = await startSite(await empty());
      const player = await shopper(site);
      skipTo(site.clock, 12);
      const statuses = [];
      for (const zone of ["UTC", "Pacific/Kiritimati", "UTC", "Pacific/Pago_Pago", "Pacific/Kiritimati"]) {
        statuses.push((await player.press("Check in", { zone })).status);
      }
      site.clock.skip(DAY);
      statuses.push((await player.press("Check in", { zone: "UTC" })).status);
      expect(statuses).toEqual([200, 200, 409, 409, 409, 409]);
    });
  });

  test("of ten check-ins or purchases at once, one takes effect, and the balance is never negative", async () => {
    const site = await startSite(await empty());
    const player = await shopper(site);
    await player.post("/quick");
    const tenAtOnce = async (path: string, fields: (index: number) => Record<string, string>) => {
      const pages = await Promise.all(Array.from({ length: 10 }, (_, index) => player.post(path, fields(index))));
      expect(pages.map((page) => page.status).sort()).toEqual([303, ...new Array(9).fill(409)]);
    };
    await tenAtOnce("/shop/check-in", () => ({}));
    await tenAtOnce("/shop/buy", (index) => ({ item: index % 2 ? "deckhand" : "blue-peter" }));
    await checkInDaily(site, 5);
    await tenAtOnce("/shop/buy", () => ({ item: "lagoon" }));
    expect((await player.open("/")).coins).toBe(15 + 20 + 25 + 30 + 40 - 25);
  });

  test("the database itself refuses whatever would break the ledger", async () => {
    const site = await startSite(await empty());
    await site.visitor().post("/quick");
    const [{ id: playerId }] = await site.db.select().from(players);
    const add = (number: number, amount: number, balance: number, what: object) =>
      site.db.insert(ledger).values({ playerId, number, amount, balance, at: 0, ...what });
    await add(1, 30, 30, { day: "2026-03-02", streak: 1 });
    await add(2, -10, 20, { item: "deckhand" });

    const attempts = {
      "a second check-in": add(3, 10, 30, { day: "2026-03-02", streak: 1 }),
      "an earlier check-in": add(3, 10, 30, { day: "2026-03-01", streak: 1 }),
      "a second purchase": add(3, -10, 10, { item: "deckhand" }),
      "a negative balance": add(3, -25, -5, { item: "lagoon" }),
      "a balance that is not the sum": add(3, -25, 5, { item: "lagoon" }),
      "spending an older balance": add(2, -25, 5, { item: "lagoon" }),
      "coins from nowhere": add(3, 10, 30, {}),
      "a changed entry": site.db.update(ledger).set({ at: 1 }),
      "a removed entry": site.db.execute(sql`delete from ledger where number = 2`),
    };
    for (const [what, attempt] of Object.entries(attempts))
      expect(await attempt.then(() => "allowed", errorCode), what).toMatch(/^23/);
  });

  test("across zones and changes of daylight saving, the ledger is what a simple model says", async () => {
    const { db } = await empty();
    // Each zone's offset in hours, by hand, before and after its clocks change in the days that follow the start.
    const ZONES = {
      UTC: () => 0,
      "Asia/Kathmandu": () => 5.75,
      "Pacific/Kiritimati": () => 14,
      "Pacific/Pago_Pago": () => -11,
      "Europe/Berlin": (at: number) => (at < Date.parse("2026-03-29T01:00Z") ? 1 : 2),
      "Australia/Lord_Howe": (at: number) => (at < Date.parse("2026-04-04T15:00Z") ? 11 : 10.5),
      "America/Santiago": (at: number) => (at < Date.parse("2026-04-05T03:00Z") ? -3 : -4),
    };
    const step = fc.record({
      minutes: fc.oneof(fc.nat(90), fc.integer({ min: 22 * 60, max: 26 * 60 }), fc.nat(3000)),
      zone: fc.constantFrom("", "", ...Object.keys(ZONES)),
      price: fc.option(fc.integer({ min: 1, max: 60 })),
    });
    const property = fc.asyncProperty(
      fc.nat(9 * 1440),
      fc.array(step, { minLength: 12, maxLength: 20 }),
      async (startMinutes, steps) => {
        const clock = new TestClock();
        clock.skip((Date.parse("2026-03-27T00:00Z") - clock.now()) / 1000 + startMinutes * 60);
        const wallet = createWallet(db, clock);
        const { id } = await createGuests(db, clock, seeded(1), givenNames()).create();
        const model = { coins: 0, day: -Infinity, streak: 0, zone: "UTC", owned: new Set<number>() };

        for (const { minutes, zone, price } of steps) {
          clock.skip(minutes * 60);
          model.zone = zone || model.zone;
          const day = Math.floor((clock.now() / 3_600_000 + ZONES[model.zone](clock.now())) / 24);
          expect((await wallet.checkIn(await createAccounts(db).withId(id), zone)).ok).toBe(day > model.day);
          if (day > model.day) {
            model.streak = day === model.day + 1 ? model.streak + 1 : 1;
            model.day = day;
            model.coins += [10, 15, 20, 25, 30, 40][model.streak - 1] ?? 50;
          }
          if (price === null) continue;
          const affordable = price <= model.coins && !model.owned.has(price);
          expect((await wallet.pay(id, `item-${price}`, price)).ok).toBe(affordable);
          if (affordable) model.coins -= price;
          if (affordable) model.owned.add(price);
        }
        const entries = await wallet.history(id, 100);
        expect([entries[0].balance, entries.reduce((sum, entry) => sum + entry.amount, 0)]).toEqual([
          model.coins,
          model.coins,
        ]);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 25 });
  });

  test("the history is paged, newest first", async () => {
    const site = await startSite(await empty());
    const player = await shopper(site);
    await player.press("Check in");
    await checkInDaily(site, 50);
    await player.post("/shop/buy", { item: "lagoon" });
    const rows = (page: typeof player.page) =>
      [...page.document.querySelectorAll("tbody tr")].map((row) =>
        [...row.children].slice(1).map((cell) => cell.textContent),
      );
    const newest = await player.open("/shop/history");
    expect([rows(newest).length, rows(newest)[0]]).toEqual([50, ["Lagoon", "-25", newest.coins.toLocaleString("en")]]);
    expect(rows(await player.open(newest.attribute("a[href*=before]", "href")))).toEqual([
      ["Check-in, day 2", "+15", "25"],
      ["Check-in, day 1", "+10", "10"],
    ]);
    expect((await player.open("/shop/history?before=9e99")).status).toBe(200);
  });

  test("a match, however it ends, leaves both balances as they were", async () => {
    const site = await startSite(await empty(), { env: { ABSENCE_SECONDS: "2" } });
    const endings = {
      sunk: ({ first, second }) => playOut(first, second),
      left: ({ first, path }) => first.post(`${path}/leave`, { confirmed: "1" }),
      absent: ({ first, path }) => first.listen(path).then(() => site.clock.advance(5)),
      abandoned: () => site.clock.advance(5),
    };
    for (const [reason, end] of Object.entries(endings)) {
      const scene = await battle(site);
      for (const player of [scene.first, scene.second]) await player.post("/shop/check-in");
      const before = await site.db.select().from(ledger);
      await end(scene);
      expect((await site.stored(scene.path)).match.result.reason).toBe(reason);
      expect(await site.db.select().from(ledger)).toEqual(before);
      expect([(await scene.first.open("/")).coins, (await scene.second.open("/")).coins]).toEqual([10, 10]);
    }
  });
});
