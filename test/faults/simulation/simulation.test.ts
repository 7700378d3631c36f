import { describe, expect, test } from "vitest";
import { recordOf, replay } from "../../../src/engine/match/record.ts";
import { pick, seeded } from "../../../src/engine/random.ts";
import { waitForPlayersMs } from "../../../src/features/matches/clocks/timing.ts";
import { USUAL_TERMS } from "../../../src/features/matches/model/terms.ts";
import { matches } from "../../../src/features/matches/store/tables.ts";
import { TestClock } from "../../support/clock.ts";
import { hasPostgres, useDatabase } from "../../support/databases.ts";
import { startSite } from "../../support/site.ts";
import { Witness } from "../crowd/witness.ts";
import { type Harbour, Sailor } from "./sailor.ts";

// A seed fixes the players' choices, but not the order of their requests. For more: SEEDS=50 npm test -- simulation
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);
const SECONDS = 50;
const SETTINGS = { PLACEMENT_SECONDS: "6", SHOT_SECONDS: "4", ABSENCE_SECONDS: "15", RATE_LIMITS: "off" };
const STEADY = { idles: 0, drops: 0, leaves: 0 };
const TEMPERS = [
  STEADY,
  STEADY,
  STEADY,
  STEADY,
  { ...STEADY, idles: 0.2 },
  { ...STEADY, drops: 0.1 },
  { idles: 0.05, drops: 0.05, leaves: 0.02 },
  { idles: 0.1, drops: 0.02, leaves: 0.1 },
];

describe.skipIf(!hasPostgres)("players who race, retry, drop and idle, on two servers that restart", () => {
  const empty = useDatabase("Postgres");

  test.each(SEEDS)(
    "leave every match finished and every record replayable, with seed %d",
    { timeout: 300_000 },
    async (seed) => {
      const [database, clock, random] = [await empty(), new TestClock(), seeded(seed)];
      const ends: string[] = [];
      const options = { env: SETTINGS, clock, endSteps: [async (_, { id }) => void ends.push(id)] };
      const sites = [
        await startSite(database, { ...options, seed }),
        await startSite(database, { ...options, seed: -seed }),
      ];
      const witnesses = new Map<string, Witness>();
      const witnessOf = (path: string) => witnesses.get(path) ?? witnesses.set(path, new Witness(path)).get(path);
      const harbour: Harbour = { sites, invitations: [], witnessOf };
      const sailors = TEMPERS.map((temper, index) => new Sailor(harbour, temper, seeded(seed * 100 + index)));

      for (let second = 1; second <= SECONDS; second++) {
        await Promise.all([clock.advance(1), ...sailors.map((sailor) => sailor.act())]);
        if (second % 20 > 0) continue;
        const down = pick([[sites[0]], [sites[1]], sites], random);
        for (const site of down) await site.stop();
        if (down === sites) clock.skip(60);
        await Promise.all(down.map((site) => site.start()));
      }
      // Every player disconnects, and the clocks must end the matches that are left.
      for (const sailor of sailors) sailor.drop();
      for (const site of sites) await site.stop();
      await sites[0].start();
      await sites[0].idle(waitForPlayersMs(USUAL_TERMS.room) / 1000);
      await clock.advance(2);

      const rows = await database.db.select().from(matches);
      expect(rows.filter(({ phase }) => phase !== "over")).toEqual([]);
      expect(ends.sort()).toEqual(rows.map(({ id }) => id).sort());
      const authors = new Set<string>();
      for (const { id, reason, winner } of rows) {
        const { match } = await sites[0].stored(id);
        expect(match.result).toEqual({ reason, winner });
        expect(replay(recordOf(match))).toEqual({ ok: true, value: match });
        await witnessOf(`/m/${id}`).audit(database.db);
        for (const { author } of match.moves) authors.add(author);
      }
      expect([...authors]).toEqual(expect.arrayContaining(["clock", "player"]));
    },
  );
});
