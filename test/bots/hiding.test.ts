import { expect, test } from "vitest";
import { HIDING } from "../../src/bots/hiding.ts";
import { hideFleet } from "../../src/bots/levels.ts";
import { professional } from "../../src/bots/professional.ts";
import { fleetText } from "../../src/engine/board/ship.ts";
import { randomFleet } from "../../src/engine/board/shuffle.ts";
import { seeded } from "../../src/engine/random.ts";
import { MAY_TOUCH, NO_TOUCH } from "../support/fleets.ts";
import { everySea, rulesOf } from "./brute-force.ts";
import { hunt } from "./hunt.ts";

test.each(["beginner", "amateur", "professional"] as const)("%s hides as Shuffle does", (level) => {
  expect(hideFleet(level, NO_TOUCH, seeded(1))).toEqual(randomFleet(NO_TOUCH, seeded(1)));
});

test("Master draws each layout as often as its priors say", () => {
  const rules = rulesOf(4, [3, 2], true);
  const draws = 2500;
  const random = seeded(1);
  const drawn = Array.from({ length: draws }, () => fleetText(hideFleet("master", rules, random)));
  const layouts = everySea(rules).map(({ fleet }) => ({
    prior: fleet.reduce((product, ship) => product * HIDING(ship, rules.size), 1),
    text: fleetText(fleet),
  }));
  const total = layouts.reduce((sum, { prior }) => sum + prior, 0);
  const chiSquare = layouts.reduce((sum, { prior, text }) => {
    const expected = (draws * prior) / total;
    return sum + (drawn.filter((other) => other === text).length - expected) ** 2 / expected;
  }, 0);
  expect(chiSquare).toBeLessThan(layouts.length + 4 * Math.sqrt(2 * layouts.length));
});

test.each([MAY_TOUCH, NO_TOUCH])("Master's fleets last longer against Professional, no touching $noTouch", (rules) => {
  const meanShots = (hider: "professional" | "master"): number => {
    const random = seeded(1);
    const games = Array.from({ length: 300 }, () => hunt(professional, rules, hideFleet(hider, rules, random), random));
    return games.flat().length / games.length;
  };
  expect(meanShots("master") - meanShots("professional")).toBeGreaterThan(2);
});
