import { expect, test } from "vitest";
import { sharedLimiters } from "../../../src/platform/rate-limit/in-database.ts";
import { localLimiter } from "../../../src/platform/rate-limit/in-memory.ts";
import { rateLimits } from "../../../src/platform/rate-limit/tables.ts";
import { hashOf } from "../../../src/platform/tokens.ts";
import { onBothDatabases } from "../../support/databases.ts";

const START = 1_700_000_000_000;
const SECONDS = [0, 0, 1, 1, 2, 5, 6, 6, 6, 6, 30];

onBothDatabases((empty) => {
  test.each([
    ["evenly", [0, 0, 0, 1000, 0, 0, 0, 2000, 2000, 2000, 0]],
    ["at-end", [0, 0, 0, 5000, 4000, 1000, 0, 0, 0, 6000, 0]],
  ] as const)("uses that come back %s are counted alike in memory and in the database", async (refill, expected) => {
    const rate = { uses: 3, seconds: 6, refill };
    for (const limiter of [localLimiter(rate), sharedLimiters((await empty()).db, true)("test", rate)]) {
      const waits = [];
      for (const second of SECONDS) waits.push(await limiter.take("a", START + second * 1000));
      expect(waits).toEqual(expected);
    }
  });

  test("uses that come together get no more than their share, and a full bucket is removed", async () => {
    const { db } = await empty();
    const limiter = sharedLimiters(db, true)("test", { uses: 3, seconds: 6 });
    const waits = await Promise.all(Array.from({ length: 12 }, () => limiter.take("a", START)));
    expect(waits.filter((waitMs) => waitMs === 0)).toHaveLength(3);
    await limiter.take("b", START + 6000);
    expect(await db.select({ key: rateLimits.key }).from(rateLimits)).toEqual([{ key: `test:${hashOf("b")}` }]);
  });

  test("a count of mails that an earlier release stored still holds", async () => {
    const { db } = await empty();
    const key = `mail-address:${hashOf("a@example.org")}`;
    await db.insert(rateLimits).values({ key, points: 4, expire: new Date(START + 60_000) });
    const limiter = sharedLimiters(db, true)("mail-address", { uses: 5, seconds: 3600, refill: "at-end" });
    const take = () => limiter.take("a@example.org", START);
    expect([await take(), await take()]).toEqual([0, 60_000]);
  });
});
