import { obstacle } from "../engine/placement.ts";
import { below, type Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { type Fleet, farEnd, type Ship } from "../engine/ship.ts";
import { randomFleet } from "../engine/shuffle.ts";
import { type Position, shipOf } from "./position.ts";

/** How much likelier a ship is to lie in a place for each border of the sea that it touches there. */
const BORDER_LIKING = 3;

/** Enough tries at moving each ship for the fleet to forget that it began as a uniform one. */
const ROUNDS = 200;

/** Any legal layout, with a chance in proportion to the product of its ships' likings (by Metropolis's method). */
export function wellHiddenFleet(rules: Rules, random: Random): Fleet {
  const { size } = rules;
  const fleet = [...randomFleet(rules, random)];
  for (let round = 0; round < ROUNDS; round++) {
    fleet.forEach((ship, index) => {
      const down = ship.length > 1 && random() < 0.5;
      const moved = { column: below(size, random), row: below(size, random), length: ship.length, down };
      const liked = random() * likingFor(ship, size) < likingFor(moved, size);
      if (liked && !obstacle(rules, fleet, index, moved)) fleet[index] = moved;
    });
  }
  return fleet;
}

/** All that there is to know about how Master hides, for measuring what a hunter would gain by it. */
export function masterLiking(position: Position, size: number): number {
  return likingFor(shipOf(position, size), size);
}

function likingFor(ship: Ship, size: number): number {
  return BORDER_LIKING ** bordersTouched(ship, size);
}

export function bordersTouched(ship: Ship, size: number): number {
  const end = farEnd(ship);
  return Number(ship.column === 0 || end.column === size - 1) + Number(ship.row === 0 || end.row === size - 1);
}
