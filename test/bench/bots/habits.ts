import { wellHiddenFleet } from "../../../src/bots/hiding.ts";
import { bordersTouched } from "../../../src/bots/placement-prior.ts";
import { checkFleet } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { distance, type Fleet } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { below, type Random } from "../../../src/engine/random.ts";
import { asPeopleDo } from "./people.ts";

/** Ways to lay out the classic fleet. */
export const HABITS = {
  uniform: randomFleet,
  edges: onEdges,
  alongside,
  clustered,
  packed,
  people: asPeopleDo,
  master: wellHiddenFleet,
} satisfies Record<string, (rules: Rules, random: Random) => Fleet>;

export type Habit = keyof typeof HABITS;

/** Every ship touches the border. */
function onEdges(rules: Rules, random: Random): Fleet {
  return drawUntil(rules, random, (fleet) => fleet.every((ship) => bordersTouched(ship, rules.size) > 0));
}

/** Every ship lies along the border with its whole length. */
function alongside(rules: Rules, random: Random): Fleet {
  for (;;) {
    const ships = rules.lengths.map((length) => {
      const along = below(rules.size - length + 1, random);
      const line = random() < 0.5 ? 0 : rules.size - 1;
      return random() < 0.5
        ? { column: line, row: along, length, down: true }
        : { column: along, row: line, length, down: false };
    });
    if (checkFleet(rules, ships).ok) return ships;
  }
}

/** Every ship is as near to another as the rules allow. */
function clustered(rules: Rules, random: Random): Fleet {
  const nearest = rules.noTouch ? 2 : 1;
  return drawUntil(rules, random, (fleet) =>
    fleet.every((ship) => fleet.some((other) => distance(ship, other) === nearest)),
  );
}

/** The whole fleet lies in a small square, which is anywhere on the sea. */
function packed(rules: Rules, random: Random): Fleet {
  const side = rules.noTouch ? 7 : 6;
  const across = below(rules.size - side + 1, random);
  const down = below(rules.size - side + 1, random);
  const fleet = randomFleet({ ...rules, size: side }, random);
  return fleet.map((ship) => ({ ...ship, column: ship.column + across, row: ship.row + down }));
}

export function drawUntil(rules: Rules, random: Random, suits: (fleet: Fleet) => boolean): Fleet {
  for (;;) {
    const fleet = randomFleet(rules, random);
    if (suits(fleet)) return fleet;
  }
}
