import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { players } from "../../../src/features/accounts/tables.ts";
import { isRunning, matches, seats } from "../../../src/features/matches/store/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { atHome, battle, placing } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

async function named(site: Site) {
  const player = site.visitor();
  await player.post("/account/name", { name: "Nemo" });
  return player;
}

function otherDevice(site: Site, player: Awaited<ReturnType<typeof named>>) {
  const device = site.visitor();
  for (const [name, value] of player.cookies) device.cookies.set(name, value);
  return device;
}

const PRESSES = [
  ["/account", "Save name", { name: "Ahab" }],
  ["/account", "Send code", { email: "nemo@example.com" }],
  ["/shop", "Check in", {}],
  ["/", "Quick match", {}],
  ["/", "Create room", {}],
  ["/daily", "E5", {}],
] as const;

onBothDatabases((empty) => {
  test.each(PRESSES)(
    "after a sign-out, a page of %s left open answers %s with the truth",
    async (path, label, fields) => {
      const site = await startSite(await empty());
      const player = await named(site);
      const elsewhere = otherDevice(site, player);
      const stale = await player.open(path);
      await player.post("/account/sign-out-everywhere", { confirmed: "1" });

      // One still sends the ended session's cookie. The other is a second tab of the browser that cleared it.
      for (const visitor of [elsewhere, elsewhere, player]) {
        const page = await visitor.press(label, fields, stale);
        expect([page.status, page.text("h1")]).toEqual([403, "You were signed out"]);
        expect(page.text("main a[href='/recover']")).toBeDefined();
      }
      expect(await site.db.$count(players)).toBe(1);
    },
  );

  test("a page from before the account was made is no way round that", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    const early = await player.open("/account");
    await player.post("/shop/check-in");
    await otherDevice(site, player).post("/account/delete", { confirmed: "1" });
    expect((await player.press("Save name", { name: "Ahab" }, early)).text("h1")).toBe("You were signed out");
  });

  test("a page opened afterwards says so too, and can start afresh or recover", async () => {
    const site = await startSite(await empty());
    const player = await named(site);
    const elsewhere = otherDevice(site, player);
    await player.post("/account/sign-out-everywhere", { confirmed: "1" });
    expect((await elsewhere.open("/")).text("#session-notice")).toContain("You were signed out");
    expect((await elsewhere.post("/recover/code", { email: "nemo@example.com" })).status).toBe(303);
    expect((await elsewhere.press("Quick match")).phase).toBe("waiting");
    expect(elsewhere.page.text("#session-notice")).toBeUndefined();
  });

  test("a shot or a purchase from an ended session is told so", async () => {
    const site = await startSite(await empty());
    const { first, path } = await battle(site);
    await otherDevice(site, first).post("/account/sign-out-everywhere", { confirmed: "1" });
    for (const page of [await first.pressWithHtmx("E5"), await first.post("/shop/buy", { item: "anchor" })]) {
      expect(page.status).toBe(403);
      expect(page.html).toContain("You were signed out");
    }
    expect((await site.stored(path)).match.moves).toEqual([]);
  });

  const runningWithDeletedSeat = async (site: Site) =>
    (await site.db.select().from(matches).innerJoin(seats, eq(seats.matchId, matches.id)).where(isRunning)).filter(
      ({ seats: seat }) => seat.playerId === null && seat.bot === null,
    );

  test.each([
    ["/quick", {}],
    ["/rooms", {}],
    ["/bot", { level: "beginner" }],
    ["/challenges", {}],
    ["/shop/check-in", {}],
    ["/daily/shots", { cell: "E5" }],
  ])("deleting an account while it posts to %s is a plain refusal at worst", async (path, fields) => {
    const site = await startSite(await empty());
    for (let round = 0; round < 6; round++) {
      await (await atHome(site)).press("Quick match");
      const player = await named(site);
      const tabs = [1, 2, 3].map(() => otherDevice(site, player));
      const act = async (tab: typeof player) => [await tab.post(path, fields), await tab.post(path, fields)];
      const [deleted, ...pages] = await Promise.all([
        player.post("/account/delete", { confirmed: "1" }),
        ...tabs.map(act),
      ]);
      expect(deleted.status).toBe(303);
      for (const { status } of pages.flat()) expect([303, 403, 409]).toContain(status);
      expect(await runningWithDeletedSeat(site)).toEqual([]);
    }
  });

  test("deleting an account while a rematch is agreed leaves none with a deleted seat", async () => {
    const site = await startSite(await empty());
    for (let round = 0; round < 12; round++) {
      const { one, other, path } = await placing(site);
      await one.post(`${path}/leave`, { confirmed: "1" });
      await one.post(`${path}/rematch`);
      const accept = async () => {
        for (let wait = 0; wait < round % 4; wait++) await other.request("/healthz");
        return other.post(`${path}/rematch`);
      };
      const [deleted, accepted] = await Promise.all([one.post("/account/delete", { confirmed: "1" }), accept()]);
      expect(deleted.status).toBe(303);
      expect([303, 409]).toContain(accepted.status);
      expect(await runningWithDeletedSeat(site)).toEqual([]);
    }
  });
});
