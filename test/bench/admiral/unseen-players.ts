import { everyShip } from "../../../src/bots/admiral/ships.ts";
import type { Point } from "../../../src/engine/board/cell.ts";
import { clashes, obstacle, withShip } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { type Fleet, farEnd, pointAlong, type Ship } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { below, pick, type Random } from "../../../src/engine/random.ts";
import { drawUntil } from "../bots/habits.ts";
import { type Career, GAMES_BEFORE, times } from "./players.ts";

/** These show whether the Admiral learns habits that it was not built for, so never tune it on them. */
export const UNSEEN_PLAYERS = {
  diagonals: times(GAMES_BEFORE + 1, onDiagonals),
  tinkers,
  sorts: times(GAMES_BEFORE + 1, sortedByLength),
  chains: times(GAMES_BEFORE + 1, chained),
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

/** The ships of more than three cells lie in the top half of the sea, and the others in the bottom half. */
function sortedByLength(rules: Rules, random: Random): Fleet {
  const half = rules.size / 2;
  return drawUntil(rules, random, (fleet) =>
    fleet.every((ship) => (ship.length > 3 ? farEnd(ship).row < half : ship.row >= half)),
  );
}

/** Each ship has an end next to an end of the ship before it. */
function chained(rules: Rules, random: Random): Fleet {
  const fleet: Ship[] = [];
  for (const length of rules.lengths) {
    const last = fleet.at(-1);
    const ships = everyShip(length, rules.size).filter(
      (ship) => (!last || endsMeet(ship, last)) && !fleet.some((other) => clashes(rules, ship, other)),
    );
    if (ships.length === 0) return chained(rules, random);
    fleet.push(pick(ships, random));
  }
  return fleet;
}

function endsMeet(one: Ship, other: Ship): boolean {
  const areNext = (here: Point, there: Point): boolean =>
    Math.hypot(here.column - there.column, here.row - there.row) < 2;
  return [one, farEnd(one)].some((end) => areNext(end, other) || areNext(end, farEnd(other)));
}
