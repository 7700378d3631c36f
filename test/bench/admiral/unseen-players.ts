import { obstacle, withShip } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { type Fleet, pointAlong, type Ship } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { below, type Random } from "../../../src/engine/random.ts";
import { drawUntil } from "../bots/habits.ts";
import { type Career, GAMES_BEFORE, times } from "./players.ts";

/** These show whether the Admiral learns habits that it was not built for, so never tune it on them. */
export const UNSEEN_PLAYERS = {
  diagonals: times(GAMES_BEFORE + 1, onDiagonals),
  tinkers,
} satisfies Record<string, Career>;

/** Every ship has a cell on one of the sea's two long diagonals. */
function onDiagonals(rules: Rules, random: Random): Fleet {
  const crosses = (ship: Ship): boolean =>
    Array.from({ length: ship.length }, (_, steps) => pointAlong(ship, steps)).some(
      ({ column, row }) => column === row || column + row === rules.size - 1,
    );
  return drawUntil(rules, random, (fleet) => fleet.every(crosses));
}

/** Keeps the last game's fleet, but moves two of its ships anywhere. */
function tinkers(rules: Rules, random: Random): Fleet[] {
  const ships = rules.lengths.length;
  const fleets = [randomFleet(rules, random)];
  while (fleets.length <= GAMES_BEFORE) {
    const one = below(ships, random);
    const other = (one + 1 + below(ships - 1, random)) % ships;
    fleets.push([one, other].reduce((fleet, index) => moved(rules, fleet, index, random), fleets.at(-1) ?? []));
  }
  return fleets;
}

function moved(rules: Rules, fleet: Fleet, index: number, random: Random): Fleet {
  for (;;) {
    const ship = randomFleet(rules, random)[index];
    if (ship && !obstacle(rules, fleet, index, ship)) return withShip(fleet, index, ship);
  }
}
