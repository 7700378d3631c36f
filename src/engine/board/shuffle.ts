import { below, type Random, seeded } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import { clashes } from "./placement.ts";
import type { Rules } from "./rules.ts";
import type { Fleet, Ship } from "./ship.ts";

export type RulesRefusal = { readonly reason: "bad-size" | "bad-lengths" | "too-crowded" };

/** Columns are named A to Z. */
const LARGEST_SIZE = 26;

// Rules are accepted only if a trial finds layouts so often that `randomFleet` will never reach MOST_DRAWS in practice.
const TRIAL_DRAWS = 100_000;
const TRIAL_LAYOUTS = 5;
const MOST_DRAWS = 5_000_000;

/** Every legal layout is equally likely. The rules must be ones that `checkRules` accepts. */
export function randomFleet(rules: Rules, random: Random): Fleet {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const fleet = drawOnce(rules, random);
    if (fleet) return fleet;
  }
  throw new RangeError("No legal fleet was drawn");
}

/** Refuses rules whose fleet cannot fit its sea, or fits so rarely that it cannot be shuffled. */
export function checkRules(rules: Rules): Result<Rules, RulesRefusal> {
  const { size, lengths } = rules;
  if (!Number.isInteger(size) || size < 1 || size > LARGEST_SIZE) return refuse({ reason: "bad-size" });
  if (lengths.length === 0 || lengths.some((length) => !Number.isInteger(length) || length < 1)) {
    return refuse({ reason: "bad-lengths" });
  }
  return hasRoom(rules) && shufflesQuickly(rules) ? accept(rules) : refuse({ reason: "too-crowded" });
}

function hasRoom({ size, lengths, noTouch }: Rules): boolean {
  const margin = noTouch ? 1 : 0;
  const area = lengths.reduce((sum, length) => sum + (length + margin) * (1 + margin), 0);
  return area <= (size + margin) ** 2 && lengths.every((length) => length <= size);
}

function shufflesQuickly(rules: Rules): boolean {
  const random = seeded(0);
  let layouts = 0;
  for (let draws = 0; draws < TRIAL_DRAWS && layouts < TRIAL_LAYOUTS; draws++) {
    if (drawOnce(rules, random)) layouts++;
  }
  return layouts === TRIAL_LAYOUTS;
}

// A clash discards the whole draw. Redrawing only the clashing ship would favour some layouts.
function drawOnce(rules: Rules, random: Random): Fleet | undefined {
  const fleet: Ship[] = [];
  for (const length of rules.lengths) {
    const ship = randomShip(rules.size, length, random);
    if (fleet.some((other) => clashes(rules, ship, other))) return undefined;
    fleet.push(ship);
  }
  return fleet;
}

function randomShip(size: number, length: number, random: Random): Ship {
  const down = length > 1 && random() < 0.5;
  const along = below(size - length + 1, random);
  const line = below(size, random);
  return down ? { column: line, row: along, length, down } : { column: along, row: line, length, down };
}
