import { randomFillSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { beginner } from "../../src/bots/beginner.ts";
import { LEVELS } from "../../src/bots/bot.ts";
import { BOTS, hideFleet } from "../../src/bots/levels.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { isDefeated, newSea, type Sea } from "../../src/engine/board/sea.ts";
import { cellsOf, fleetText } from "../../src/engine/board/ship.ts";
import { pick, seeded, unpredictable } from "../../src/engine/random.ts";
import { cell, fleet, MAY_TOUCH, NO_TOUCH } from "../support/fleets.ts";
import { everySea, rulesOf, SMALL_RULES, shareOfHits, stillFitting } from "./brute-force.ts";
import { afterShot, huntOn } from "./hunt.ts";

function seaAfter(rules: Rules, ships: string, shots: string): Sea {
  const cells = shots.split(" ").map((name) => cell(name, rules.size));
  return cells.reduce((sea, at) => afterShot(rules, sea, at), newSea(rules, fleet(ships, rules)));
}

describe.each(["professional", "master"] as const)("%s never fires at a provably empty cell", (level) => {
  test.each(SMALL_RULES)("on a sea of $size with ships of $lengths, no touching $noTouch", (rules) => {
    const all = everySea(rules);
    const random = seeded(1);
    for (let round = 0; round < 6; round++) {
      let fitting = all;
      for (let sea = pick(all, random); !isDefeated(sea); ) {
        const aimed = BOTS[level](sea.chart, rules, random);
        expect(shareOfHits(rules, fitting)[aimed]).toBeGreaterThan(0);
        // Some shots go astray, to reach charts that the bot would not make itself.
        const fired = random() < 0.5 ? aimed : beginner(sea.chart, rules, random);
        sea = afterShot(rules, sea, fired);
        fitting = stillFitting(rules, fitting, fired, sea.chart);
      }
    }
  });

  test("even where the most single ships would fit", () => {
    // Either ship could cross the middle, but it would leave the other no room.
    const rules = rulesOf(3, [2, 2], true);
    const { chart } = newSea(rules, fleet("A1-B1 A3-B3", rules));
    for (let seed = 0; seed < 20; seed++) expect(BOTS[level](chart, rules, seeded(seed))).not.toBe(cell("B2", 3));
  });
});

describe.each(["amateur", "professional", "master"] as const)(
  "%s finishes two touching ships hit in one line",
  (level) => {
    test.each([
      ["side by side", "E4-E6 F4-F6 A1-A5 J1-J4 A10-B10", "E5 F5 D5 G5"],
      ["end to end", "B5-D5 E5-G5 A6-A10 J1-J4 I10-J10", "D5 E5 C5 F5"],
    ])("%s", (_, ships, shots) => {
      const sea = seaAfter(MAY_TOUCH, ships, shots);
      const touching = sea.fleet.filter(({ length }) => length === 3).flatMap((ship) => cellsOf(ship, 10));
      const unhit = touching.filter((at) => sea.chart.marks[at] === "unknown");
      for (let seed = 0; seed < 10; seed++) {
        const firstShots = huntOn(BOTS[level], MAY_TOUCH, sea, seeded(seed)).slice(0, 20);
        expect(firstShots).toEqual(expect.arrayContaining(unhit));
      }
    });
  },
);

describe.each(LEVELS)("the next fleet of %s cannot be guessed", (level) => {
  test.each([MAY_TOUCH, NO_TOUCH])("no fleet comes twice and no cell is a good bet, no touching $noTouch", (rules) => {
    const random = seeded(1);
    const fleets = Array.from({ length: 300 }, () => hideFleet(level, rules, random));
    expect(new Set(fleets.map(fleetText)).size).toBe(fleets.length);
    const shares = shareOfHits(
      rules,
      fleets.map((ships) => newSea(rules, ships)),
    );
    expect(Math.max(...shares)).toBeLessThan(0.35);
    expect(Math.min(...shares)).toBeGreaterThan(0.03);
  });

  test("the system's source gives another fleet each time it is opened", () => {
    const draw = () => fleetText(hideFleet(level, MAY_TOUCH, unpredictable(randomFillSync)));
    expect(draw()).not.toBe(draw());
  });
});
