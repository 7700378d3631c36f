import fc from "fast-check";
import { expect, test } from "vitest";
import { localLimiter } from "../../../src/platform/rate-limit/in-memory.ts";

const START = 1_700_000_000_000;

test("it agrees with a bucket that drains and refills, whatever the keys and the pauses", () => {
  const use = fc.record({
    key: fc.constantFrom("a", "b"),
    pauseMs: fc.constantFrom(0, 0, 0, 0, 500, 2000, 5900, 7000),
  });
  fc.assert(
    fc.property(fc.array(use, { minLength: 60, maxLength: 100 }), (uses) => {
      const bucket = localLimiter({ uses: 3, seconds: 6 });
      const savedMs = { a: 6000, b: 6000 };
      let now = START;
      for (const { key, pauseMs } of uses) {
        now += pauseMs;
        for (const each of ["a", "b"]) savedMs[each] = Math.min(6000, savedMs[each] + pauseMs);
        const waitMs = Math.max(0, 2000 - savedMs[key]);
        if (waitMs === 0) savedMs[key] -= 2000;
        expect(bucket.take(key, now)).toBe(waitMs);
      }
    }),
    { seed: 1 },
  );
});

test("a crowd of keys pushes out the quiet ones, and never one that keeps asking", () => {
  const bucket = localLimiter({ uses: 1, seconds: 60 }, 10);
  for (const key of ["quiet", "busy"]) bucket.take(key, START);
  for (let other = 0; other < 30; other++) {
    bucket.take(String(other), START);
    expect(bucket.take("busy", START)).toBe(60_000);
  }
  expect(bucket.take("quiet", START)).toBe(0);
});

test("a clock that is set back locks nobody out for long", () => {
  const bucket = localLimiter({ uses: 2, seconds: 60 });
  bucket.take("a", START);
  expect(bucket.take("a", START - 3_600_000)).toBe(30_000);
  expect(bucket.take("a", START - 3_570_000)).toBe(0);
});
