import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { players } from "../../../src/features/accounts/index.ts";
import { MATCH_ENDED } from "../../../src/features/matches/index.ts";
import { outbox } from "../../../src/platform/events/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { openRoom, placing } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

const leave = ({ one, path }) => one.post(`${path}/leave`, { confirmed: "1" });

function collect(site: Site, topic, takes?) {
  const seen = [];
  site.services().events.on(topic, { name: "collect", takes, handle: async (_, event) => void seen.push(event) });
  return seen;
}

onBothDatabases((empty) => {
  test("an event is stored only if a handler takes it, and is handled once", async () => {
    const site = await startSite(await empty());
    await leave(await placing(site));
    const seen = collect(site, MATCH_ENDED, ({ terms }) => terms.rated);
    await (await openRoom(site)).host.press("Cancel");
    expect(await site.db.$count(outbox)).toBe(0);

    const scene = await placing(site);
    await leave(scene);
    await leave(scene);
    expect(await site.db.$count(outbox)).toBe(1);
    await site.clock.advance(5);
    expect(seen).toMatchObject([{ matchId: scene.path.slice(3), kind: "quick" }]);
    expect(await site.db.$count(outbox)).toBe(0);
  });

  test("a handler that fails is undone, holds up nothing, and is tried again later", async () => {
    const site = await startSite(await empty(), { expectErrors: true });
    let tries = 0;
    site.services().events.on(MATCH_ENDED, {
      name: "flaky",
      async handle(tx) {
        await tx.insert(players).values({ id: `try-${++tries}`, name: "Made", createdAt: 0 });
        if (tries === 1) throw Object.assign(new Error("A service is down"), { code: "ECONNREFUSED" });
        if (tries === 2) await tx.execute(sql`select 1 / 0`);
      },
    });
    const seen = collect(site, MATCH_ENDED);
    await leave(await placing(site));
    await site.clock.advance(0.5);
    expect([tries, seen.length]).toEqual([1, 1]);
    await site.clock.advance(10);
    expect(await site.db.select({ id: players.id }).from(players).where(eq(players.name, "Made"))).toEqual([
      { id: "try-3" },
    ]);
    expect(site.logged.filter((line) => line.includes("match-ended/flaky"))).toHaveLength(2);
  });

  test("an event waits through a restart, and for a release that knows its handler", async () => {
    const site = await startSite(await empty());
    collect(site, MATCH_ENDED);
    await leave(await placing(site));
    await site.stop();
    await site.start();
    const others = [];
    site.services().events.on(MATCH_ENDED, { name: "other", handle: async (_, event) => void others.push(event) });
    await site.clock.advance(3);
    const seen = collect(site, MATCH_ENDED);
    await site.clock.advance(3);
    expect([others.length, seen.length]).toEqual([0, 1]);
  });

  test("an ending that is rolled back leaves no event", async () => {
    const endSteps = [() => Promise.reject(new Error("No"))];
    const site = await startSite(await empty(), { endSteps, expectErrors: true });
    collect(site, MATCH_ENDED);
    expect((await leave(await placing(site))).status).toBe(500);
    expect(await site.db.$count(outbox)).toBe(0);
  });
});
