import type { Level } from "../../src/bots/bot.ts";
import { chooseAttack } from "../../src/bots/levels.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { randomFleet } from "../../src/engine/board/shuffle.ts";
import { apply, drawSeat, type Match, newMatch } from "../../src/engine/match/match.ts";
import { type Pair, pairOf } from "../../src/engine/match/seat.ts";
import { turnOf } from "../../src/engine/match/turn.ts";
import { seeded } from "../../src/engine/random.ts";
import { unwrap } from "../../src/engine/result.ts";

/** A whole match between two bots, on uniformly random fleets. */
export function botMatch(levels: Pair<Level>, rules: Rules, seed: number): Match {
  const random = seeded(seed);
  const fleets = pairOf(() => randomFleet(rules, random));
  const first = drawSeat(random);
  let match: Match = { ...newMatch(rules, fleets), phase: "battle", ready: [true, true], first, turn: first };
  for (let seat = match.turn; seat !== null; seat = match.turn) {
    const attack = chooseAttack(levels[seat], turnOf(match, seat), random);
    match = unwrap(apply(match, { type: "fire", seat, ...attack, turn: match.moves.length, at: 0, author: "bot" }));
  }
  return match;
}
