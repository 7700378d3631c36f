import { obstacle } from "../engine/placement.ts";
import { below, type Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { type Fleet, farEnd, type Ship } from "../engine/ship.ts";
import { randomFleet } from "../engine/shuffle.ts";

/** How much likelier a ship is to lie in a place for each border of the sea that it touches there. */
const BORDER_LIKING = 3;

/** Enough tries at moving each ship for the fleet to forget that it began as a uniform one. */
const ROUNDS = 200;

export function liking(ship: Ship, size: number): number {
  const end = farEnd(ship);
  const borders = [ship.column === 0, ship.row === 0, end.column === size - 1, end.row === size - 1];
  return BORDER_LIKING ** borders.filter(Boolean).length;
}

/** Any legal layout, with a chance in proportion to the product of its ships' likings (by Metropolis's method). */
export function wellHiddenFleet(rules: Rules, random: Random): Fleet {
  const { size } = rules;
  const fleet = [...randomFleet(rules, random)];
  for (let round = 0; round < ROUNDS; round++) {
    fleet.forEach((ship, index) => {
      const down = ship.length > 1 && random() < 0.5;
      const moved = { column: below(size, random), row: below(size, random), length: ship.length, down };
      const liked = random() * liking(ship, size) < liking(moved, size);
      if (liked && !obstacle(rules, fleet, index, moved)) fleet[index] = moved;
    });
  }
  return fleet;
}
