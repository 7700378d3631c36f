import type { Rules } from "../board/rules.ts";
import type { Fleet } from "../board/ship.ts";
import { randomFleet } from "../board/shuffle.ts";
import type { Random } from "../random.ts";
import { unwrap } from "../result.ts";
import { variantOf } from "../variants/variants.ts";
import { apply, type Command, drawSeat, type Match, newMatch } from "./match.ts";
import type { Pair } from "./seat.ts";

/** A match that waits for its second side. */
export function waitingMatch(rules: Rules, random: Random): Match {
  return newMatch(rules, startingFleets(rules, random));
}

export function beginning(rules: Rules, random: Random): Command {
  return { type: "begin", draw: variantOf(rules).hasPlacing ? undefined : drawSeat(random) };
}

/** A match with both sides there. A second side that brings its own fleet, as a bot does, is ready at once. */
export function begunMatch(rules: Rules, random: Random, second?: Fleet): Match {
  const begun = unwrap(apply(newMatch(rules, startingFleets(rules, random, second)), beginning(rules, random)));
  return second ? unwrap(apply(begun, { type: "ready", seat: 1, draw: 0 })) : begun;
}

function startingFleets(rules: Rules, random: Random, second?: Fleet): Pair<Fleet> {
  const first = randomFleet(rules, random);
  return [first, variantOf(rules).secondFleet?.(first, rules, random) ?? second ?? randomFleet(rules, random)];
}
