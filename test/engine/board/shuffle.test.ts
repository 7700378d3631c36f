import { randomFillSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { checkFleet } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { cellsOf, fleetText, type Ship } from "../../../src/engine/board/ship.ts";
import { checkRules, randomFleet } from "../../../src/engine/board/shuffle.ts";
import { seeded, unpredictable } from "../../../src/engine/random.ts";
import { MAY_TOUCH, NO_TOUCH } from "../../support/fleets.ts";

const rulesOf = (size: number, lengths: number[], noTouch = false): Rules => ({
  size,
  lengths,
  noTouch,
  fireAgain: false,
});

/** Tries every ship from every cell in both directions, and lets the engine judge. */
function legalLayouts(rules: Rules) {
  const spots = (length: number): Ship[] =>
    Array.from({ length: rules.size ** 2 }, (_, at) => at).flatMap((at) =>
      (length === 1 ? [false] : [false, true]).map((down) => ({
        column: at % rules.size,
        row: Math.floor(at / rules.size),
        length,
        down,
      })),
    );
  const all = rules.lengths.reduce<Ship[][]>(
    (fleets, length) => fleets.flatMap((ships) => spots(length).map((ship) => [...ships, ship])),
    [[]],
  );
  return all.filter((ships) => checkFleet(rules, ships).ok).map(fleetText);
}

function expectUniform(rules: Rules, layouts: string[]) {
  const each = 20;
  const random = seeded(7);
  const counts = new Map(layouts.map((layout) => [layout, 0]));
  for (let draw = 0; draw < layouts.length * each; draw++) {
    const layout = fleetText(randomFleet(rules, random));
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  expect(counts.size, "only legal layouts are drawn").toBe(layouts.length);
  expect(
    [...counts.values()].filter((count) => count === 0),
    "every layout is drawn",
  ).toEqual([]);
  // Pearson's statistic has a mean of its degrees of freedom, and a variance of twice that.
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const freedom = layouts.length - 1;
  expect(Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom)).toBeLessThan(3.5);
}

describe("every legal layout is equally likely", () => {
  test.each([
    { size: 4, lengths: [3, 2], count: 264 },
    { size: 5, lengths: [4, 3, 2], count: 9024 },
    { size: 6, lengths: [4, 3, 2], count: 53_624 },
  ])("$count layouts of $lengths on a sea of $size", ({ size, lengths, count }) => {
    const layouts = legalLayouts(rulesOf(size, lengths));
    expect(layouts.length).toBe(count);
    expectUniform(rulesOf(size, lengths), layouts);
  });

  test("where ships can't touch, with ships of one length and of one cell", () => {
    const rules = rulesOf(4, [2, 2, 1], true);
    expectUniform(rules, legalLayouts(rules));
  });

  test("on the full sea a corner is covered 8.00% of the time, and a centre cell 21.36%", () => {
    const draws = 300_000;
    const random = seeded(11);
    const covered = new Array(100).fill(0);
    for (let draw = 0; draw < draws; draw++) {
      for (const ship of randomFleet(MAY_TOUCH, random)) for (const at of cellsOf(ship, 10)) covered[at]++;
    }
    const percent = (cells: number[]) =>
      (100 * cells.reduce((sum, at) => sum + covered[at], 0)) / (cells.length * draws);
    // About three standard errors.
    expect(Math.abs(percent([0, 9, 90, 99]) - 8.0)).toBeLessThan(0.08);
    expect(Math.abs(percent([44, 45, 54, 55]) - 21.36)).toBeLessThan(0.14);
  });
});

describe("rules", () => {
  test.each([NO_TOUCH, MAY_TOUCH, rulesOf(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], true), rulesOf(1, [1])])(
    "$lengths on a sea of $size are accepted, and shuffle",
    (rules) => {
      expect(checkRules(rules).ok).toBe(true);
      expect(checkFleet(rules, randomFleet(rules, seeded(1))).ok).toBe(true);
    },
  );

  test.each([
    ["a ship longer than the sea", rulesOf(4, [5]), "too-crowded"],
    ["more ship than sea", rulesOf(3, [3, 3, 3, 2]), "too-crowded"],
    ["room by area, but no layout", rulesOf(4, [4, 4, 1], true), "too-crowded"],
    ["no ships", rulesOf(10, []), "bad-lengths"],
    ["a ship of no length", rulesOf(10, [0]), "bad-lengths"],
    ["more columns than letters", rulesOf(27, [2]), "bad-size"],
  ])("with %s are refused", (_, rules, reason) => {
    expect(checkRules(rules)).toEqual({ ok: false, refusal: { reason } });
  });

  test("that were never checked make the shuffle give up, not spin", () => {
    expect(() => randomFleet(rulesOf(2, [2, 2, 2]), seeded(1))).toThrow("No legal fleet");
  });
});

test("the unpredictable source keeps drawing fresh numbers in [0, 1)", () => {
  const numbers = Array.from({ length: 1000 }, unpredictable(randomFillSync));
  expect(numbers.every((number) => number >= 0 && number < 1)).toBe(true);
  expect(new Set(numbers).size).toBeGreaterThan(990);
});
