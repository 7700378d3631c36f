import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS, type Level } from "../../src/bots/bot.ts";
import { BOTS, hideFleet } from "../../src/bots/levels.ts";
import { cellsMarked } from "../../src/engine/board/chart.ts";
import { checkFleet } from "../../src/engine/board/placement.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { isDefeated, newSea } from "../../src/engine/board/sea.ts";
import { cellsOf } from "../../src/engine/board/ship.ts";
import { checkRules, randomFleet } from "../../src/engine/board/shuffle.ts";
import { pick, seeded } from "../../src/engine/random.ts";
import { MAY_TOUCH, NO_TOUCH } from "../support/fleets.ts";
import { rulesOf } from "./brute-force.ts";
import { afterShot, hunt, huntOn } from "./hunt.ts";

const anyRules = fc
  .record({
    size: fc.integer({ min: 1, max: 11 }),
    lengths: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 7 }),
    noTouch: fc.boolean(),
    fireAgain: fc.boolean(),
  })
  .filter((rules) => checkRules(rules).ok);

const EXTREMES = [
  rulesOf(1, [1], true),
  rulesOf(4, [4, 4, 4, 4], false),
  rulesOf(5, [5, 5, 5], true),
  rulesOf(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], true),
  rulesOf(26, [26, 13, 2], true),
  rulesOf(26, [26, 7, 1], false),
];

// A hunt throws at a closed cell, and so it cannot go on for ever either.
function expectToFinish(level: Level, rules: Rules, seed: number, earlierShots = 0): void {
  const random = seeded(seed);
  const fleet = hideFleet(level, rules, random);
  expect(checkFleet(rules, fleet)).toEqual({ ok: true, value: fleet });
  let sea = newSea(rules, fleet);
  for (let shots = 0; shots < earlierShots && !isDefeated(sea); shots++) {
    sea = afterShot(rules, sea, pick(cellsMarked(sea.chart, "unknown"), random));
  }
  const unhit = fleet
    .flatMap((ship) => cellsOf(ship, rules.size))
    .filter((cell) => sea.chart.marks[cell] === "unknown");
  expect(huntOn(BOTS[level], rules, sea, random)).toEqual(expect.arrayContaining(unhit));
}

describe.each(LEVELS)("%s", (level) => {
  test("picks only open cells and finishes, under any rules and after anyone's shots", () => {
    const finishes = fc.property(anyRules, fc.nat(), fc.nat(40), (rules, seed, earlierShots) =>
      expectToFinish(level, rules, seed, earlierShots),
    );
    fc.assert(finishes, { seed: 1, numRuns: 60 });
  });

  test.each(EXTREMES)("finishes on a sea of $size with ships of $lengths", (rules) => {
    expect(checkRules(rules).ok).toBe(true);
    expectToFinish(level, rules, 1);
  });

  test("a seed replays, whatever was played in between", () => {
    const play = (seed: number) => hunt(BOTS[level], MAY_TOUCH, randomFleet(MAY_TOUCH, seeded(0)), seeded(seed));
    const first = play(1);
    expect(play(2)).not.toEqual(first);
    expect(play(1)).toEqual(first);
  });
});

// Wide enough for so few games. The benchmark has the exact figures.
test.each([
  ["beginner", MAY_TOUCH, 93, 98],
  ["beginner", NO_TOUCH, 84, 90],
  ["amateur", MAY_TOUCH, 57, 67],
  ["amateur", NO_TOUCH, 53, 61],
  ["professional", MAY_TOUCH, 42, 48],
  ["professional", NO_TOUCH, 37, 41],
  ["master", MAY_TOUCH, 41, 47],
  ["master", NO_TOUCH, 36, 41],
] as const)("%s fires about as many shots as its level should (%#)", (level, rules, least, most) => {
  const random = seeded(1);
  const games = Array.from({ length: 80 }, () => hunt(BOTS[level], rules, randomFleet(rules, random), random));
  const mean = games.flat().length / games.length;
  expect(mean).toBeGreaterThan(least);
  expect(mean).toBeLessThan(most);
});
