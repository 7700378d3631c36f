import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { moves } from "../../../src/features/matches/store/tables.ts";
import { openPostgres } from "../../../src/platform/db/database.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl, onBothDatabases, useDatabase } from "../../support/databases.ts";
import { battle, volley } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import { Visitor } from "../../support/visitor.ts";

const HTMX = { "HX-Request": "true" };

function at(url: string, { cookies }: Visitor) {
  const visitor = new Visitor(url);
  for (const [name, value] of cookies) visitor.cookies.set(name, value);
  return visitor;
}

describe("what a process remembers", () => {
  const empty = useDatabase();

  test("of a battle is never believed over the database", async () => {
    const database = await empty();
    const site = await startSite(database);
    // Two servers on the embedded driver hear none of each other's notices.
    const deaf = await startSite(database, { clock: site.clock });
    const { first, second, path } = await battle(site);
    const shoot = async (url: string, player: Visitor, cell: string) =>
      (await at(url, player).post(`${path}/shots`, { cell }, HTMX)).status;

    expect(await shoot(deaf.url, first, "A9")).toBe(200);
    expect(await shoot(site.url, first, "B9")).toBe(409);
    expect(await shoot(site.url, second, "A9")).toBe(200);
    expect(await shoot(deaf.url, first, "C9")).toBe(200);
    expect(await shoot(site.url, second, "D9")).toBe(200);
    expect((await deaf.stored(path)).match).toEqual((await site.stored(path)).match);
    expect((await deaf.stored(path)).match.moves).toHaveLength(4);
  });

  test("of a player gives way to a new name", async () => {
    const site = await startSite(await empty());
    const scene = await battle(site);
    const stream = await scene.second.listen(scene.path);
    await scene.first.post("/account/name", { name: "Captain Renamed" });
    await volley(scene, ["A9"], []);
    expect(await stream.next("missed at A9")).toContain("Captain Renamed");
  });
});

test.skipIf(!hasPostgres)("a session that ends in one process stops firing in another", async ({ onTestFinished }) => {
  const url = await newPostgresUrl();
  const databases = [await openPostgres(url, MIGRATIONS), await openPostgres(url, MIGRATIONS)];
  onTestFinished(async () => void (await Promise.all(databases.map((database) => database.close()))));
  const [site, other] = [await startSite(databases[0]), await startSite(databases[1])];
  const { first, path } = await battle(site);
  const stolen = [at(site.url, first), at(other.url, first)];
  const tryShot = async (visitor: Visitor) => (await visitor.post(`${path}/shots`, { cell: "K1" }, HTMX)).status;
  for (const visitor of stolen) expect(await tryShot(visitor)).toBe(422);

  await first.post("/account/sign-out", { confirmed: "1" });
  expect(await tryShot(stolen[0])).toBe(403);
  await expect.poll(() => tryShot(stolen[1])).toBe(403);
});

onBothDatabases((empty) => {
  test("shots decided together share a statement, and each of them is stored once", async () => {
    const site = await startSite(await empty());
    const scenes = [await battle(site), await battle(site), await battle(site)];
    const shots = await Promise.all(
      scenes.map(async ({ path }) => {
        const { id, match, seatStates } = await site.stored(path);
        return [id, { type: "fire", cell: "E5", turn: 0, playerId: seatStates[match.turn].occupant.id }] as const;
      }),
    );
    const changes = await Promise.all([...shots, shots[0]].map((shot) => site.services().matches.play(...shot)));
    expect(changes.map((change) => change.refusal?.reason)).toEqual([undefined, undefined, undefined, "already-fired"]);
    const stored = await site.db.select({ writer: sql`xmin::text` }).from(moves);
    expect([stored.length, new Set(stored.map(({ writer }) => writer)).size]).toEqual([3, 1]);
  });
});
