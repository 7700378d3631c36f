import { obstacle } from "../engine/board/placement.ts";
import type { Rules } from "../engine/board/rules.ts";
import type { Fleet } from "../engine/board/ship.ts";
import { randomFleet } from "../engine/board/shuffle.ts";
import { below, type Random } from "../engine/random.ts";
import { borderPrior } from "./placement-prior.ts";

/**
 * Favours the border, which hunters try last. A stronger prior would cost them more shots, but would reward an opponent
 * who knew of it.
 */
export const HIDING = borderPrior(3);

/** How often each ship is offered a move. It is enough that the result no longer depends on the starting layout. */
const ROUNDS = 200;

/** Any legal layout, with a chance in proportion to the product of its ships' priors (by Metropolis's method). */
export function wellHiddenFleet(rules: Rules, random: Random, prior = HIDING): Fleet {
  const { size } = rules;
  const fleet = [...randomFleet(rules, random)];
  for (let round = 0; round < ROUNDS; round++) {
    fleet.forEach((ship, index) => {
      const down = ship.length > 1 && random() < 0.5;
      const moved = { column: below(size, random), row: below(size, random), length: ship.length, down };
      const isAccepted = random() * prior(ship, size) < prior(moved, size);
      if (isAccepted && !obstacle(rules, fleet, index, moved)) fleet[index] = moved;
    });
  }
  return fleet;
}
