import { eq, sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { mailedCodes, players, sessions } from "../../../src/features/accounts/tables.ts";
import { hiddenFleets } from "../../../src/features/hunts/tables.ts";
import { rateLimits } from "../../../src/platform/rate-limit/tables.ts";
import { DAY } from "../../support/coins.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { sendChallenge } from "../../support/hunts.ts";
import { startSiteWithMail } from "../../support/mail.ts";
import { battle, openRoom } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

async function after(site: Site, seconds: number) {
  await site.idle(seconds);
  await site.clock.advance(0.25);
}

async function newGuest(site: Site) {
  const { id } = await site.services().guests.create();
  const visitor = site.visitor();
  visitor.cookies.set("flotilla", await site.services().sessions.start(id));
  return { id, visitor };
}

const playerIds = async (site: Site) => (await site.db.select().from(players)).map(({ id }) => id).sort();

onBothDatabases((empty) => {
  test("codes, counts and sessions go when they expire, and not before", async () => {
    const site = await startSiteWithMail(await empty());
    await site.linked("Skipper", "skipper@example.org");
    await site.idle(540);
    await site.askCode(site.visitor(), "/recover", "skipper@example.org");
    const counts = () => Promise.all([mailedCodes, rateLimits, sessions].map((table) => site.db.$count(table)));
    await after(site, 60);
    expect(await counts()).toEqual([1, 3, 1]);
    await after(site, 2 * 3600);
    expect(await counts()).toEqual([0, 0, 1]);
    await after(site, 401 * DAY);
    expect(await counts()).toEqual([0, 0, 0]);
    expect(await playerIds(site)).toHaveLength(1);
  });

  test("a room that nobody joined goes after a week, and its host after a month; a played match stays", async () => {
    const site = await startSite(await empty());
    const { first, path } = await battle(site);
    await first.post(`${path}/leave`, { confirmed: "1" });
    const played = await playerIds(site);
    const { link } = await openRoom(site);
    await after(site, 3600);
    await after(site, 6 * DAY);
    expect((await site.visitor().open(link)).status).toBe(410);
    await after(site, 2 * DAY);
    expect((await site.visitor().open(link)).status).toBe(404);
    expect(await playerIds(site)).toHaveLength(3);
    await after(site, 23 * DAY);
    expect(await playerIds(site)).toEqual(played);
    expect((await first.open(path)).result).toBe("lost");
  });

  test("a hunt or a challenge keeps its guest, and a fleet that was never sent goes with its own", async () => {
    const site = await startSite(await empty());
    await site.visitor().post("/daily/shots", { cell: "E5" });
    await sendChallenge(site.visitor());
    const kept = await playerIds(site);
    await site.visitor().post("/challenges");
    await after(site, 29 * DAY);
    expect(await site.db.$count(hiddenFleets)).toBe(3);
    await after(site, 2 * DAY);
    expect([await playerIds(site), await site.db.$count(hiddenFleets)]).toEqual([kept, 2]);
  });

  test("a guest with anything to their name stays, also in a table or a column yet to be written", async () => {
    const site = await startSite(await empty());
    const run = (text: string) => site.db.execute(sql.raw(text));
    onTestFinished(async () => {
      await run("drop table badges, notes");
      await run("alter table players drop column stripes");
    });
    await run("create table badges (wearer text references players on delete cascade)");
    await run("create table notes (player_id text)");
    await run("alter table players add column stripes integer not null default 1");

    const ways: ((guest: Awaited<ReturnType<typeof newGuest>>) => Promise<unknown>)[] = [
      ({ id }) => run(`insert into badges values ('${id}')`),
      ({ id }) => run(`insert into notes values ('${id}')`),
      ({ id }) => run(`update players set stripes = 2 where id = '${id}'`),
      ({ id }) => site.db.update(players).set({ email: "skipper@example.org" }).where(eq(players.id, id)),
      ({ visitor }) => visitor.post("/account/name", { name: "Bold Skipper" }),
      async ({ visitor }) => visitor.press("Check in", {}, await visitor.open("/shop")),
    ];
    const kept: string[] = [];
    for (const way of ways) {
      const guest = await newGuest(site);
      await way(guest);
      kept.push(guest.id);
    }
    const [returning, gone] = [await newGuest(site), await newGuest(site)];
    await run(`insert into players (id, name, created_at)
      select md5(number::text), 'Bold Auk', now() from generate_series(1, 1200) as number`);

    await after(site, 29 * DAY);
    expect(await playerIds(site)).toHaveLength(1208);
    await returning.visitor.open("/");
    await after(site, 2 * DAY);
    expect(await playerIds(site)).toEqual([...kept, returning.id].sort());
    expect(JSON.parse(site.logged.at(-1)).swept).toEqual({ guests: 1201 });
    await gone.visitor.open("/");
    expect((await gone.visitor.press("Quick match")).phase).toBe("waiting");
  });
});

describe("the embedded database", () => {
  const empty = useDatabase();

  test("gives back the room of deleted rows, and takes a checkpoint", async () => {
    const site = await startSite(await empty());
    const measure = async () => {
      const columns = { bytes: sql<number>`pg_relation_size('sessions')::int`, at: sql`checkpoint_lsn::text` };
      return (await site.db.select(columns).from(sql`pg_control_checkpoint()`))[0];
    };
    const { id } = await site.services().guests.create();
    await site.db.execute(sql`insert into sessions select md5(n::text), ${id}, now() from generate_series(1, 1200) n`);
    const before = await measure();
    expect(before.bytes).toBeGreaterThan(50_000);
    await after(site, 600);
    expect(await measure()).toEqual({ bytes: 0, at: expect.not.stringMatching(`^${before.at}$`) });
  });

  test("uses the room of its old statistics again", async () => {
    const site = await startSite(await empty());
    await site.db.execute(sql`
      insert into players (id, name, created_at) select md5(n::text), md5(n::text), now() from generate_series(1, 200) n`);
    const sizeAfterRound = async () => {
      for (let pass = 0; pass < 30; pass++) await site.db.execute(sql`analyze players`);
      await after(site, 600);
      return (
        await site.db.select({ bytes: sql<number>`pg_total_relation_size('pg_statistic')::int` }).from(sql`now()`)
      )[0].bytes;
    };
    const first = await sizeAfterRound();
    expect((await sizeAfterRound()) - first).toBeLessThan(50_000);
  });
});
