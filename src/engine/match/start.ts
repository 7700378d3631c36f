import type { Point } from "../board/cell.ts";
import type { Rules } from "../board/rules.ts";
import { type Fleet, farEnd, type Ship } from "../board/ship.ts";
import { randomFleet } from "../board/shuffle.ts";
import { below, type Random } from "../random.ts";
import { unwrap } from "../result.ts";
import { apply, type Command, drawSeat, type Match, newMatch } from "./match.ts";
import type { Pair } from "./seat.ts";

/** A square can be turned or mirrored in this many ways that change it. */
const SYMMETRIES = 7;

/** A match that waits for its second side. */
export function waitingMatch(rules: Rules, random: Random): Match {
  return newMatch(rules, startingFleets(rules, random));
}

export function beginning({ duel }: Rules, random: Random): Command {
  return { type: "begin", draw: duel ? drawSeat(random) : undefined };
}

/** A match with both sides there. A second side that brings its own fleet, as a bot does, is ready at once. */
export function begunMatch(rules: Rules, random: Random, second?: Fleet): Match {
  const begun = unwrap(apply(newMatch(rules, startingFleets(rules, random, second)), beginning(rules, random)));
  return second ? unwrap(apply(begun, { type: "ready", seat: 1, draw: 0 })) : begun;
}

/** In a duel they are one fleet, and a turned or mirrored copy of it. */
function startingFleets(rules: Rules, random: Random, second?: Fleet): Pair<Fleet> {
  const fleet = randomFleet(rules, random);
  if (!rules.duel) return [fleet, second ?? randomFleet(rules, random)];
  const symmetry = 1 + below(SYMMETRIES, random);
  return [fleet, fleet.map((ship) => mapped(ship, symmetry, rules.size))];
}

/** The symmetry's bits say whether to mirror across, mirror down, and swap rows for columns. */
function mapped(ship: Ship, symmetry: number, size: number): Ship {
  const move = (point: Point): Point => {
    const column = symmetry & 1 ? size - 1 - point.column : point.column;
    const row = symmetry & 2 ? size - 1 - point.row : point.row;
    return symmetry & 4 ? { column: row, row: column } : { column, row };
  };
  const [one, other] = [move(ship), move(farEnd(ship))];
  return {
    column: Math.min(one.column, other.column),
    row: Math.min(one.row, other.row),
    length: ship.length,
    down: one.row !== other.row,
  };
}
