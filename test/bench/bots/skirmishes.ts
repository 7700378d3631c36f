import { aimsOf, highest } from "../../../src/bots/aims.ts";
import { appraisalsOf } from "../../../src/bots/appraisal.ts";
import { chooseAttack, chooseShots } from "../../../src/bots/levels.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { type Attack, WEAPONS } from "../../../src/engine/board/weapons.ts";
import { apply, type Match, newMatch } from "../../../src/engine/match/match.ts";
import type { Pair, Seat } from "../../../src/engine/match/seat.ts";
import { type Turn, turnOf } from "../../../src/engine/match/turn.ts";
import { pick, type Random } from "../../../src/engine/random.ts";
import { unwrap } from "../../../src/engine/result.ts";

export type Player = (turn: Turn, random: Random) => Attack;

const unarmed: Player = (turn, random) => ({ cells: chooseShots("master", turn, random) });

/** Each makes a player for one match. All of them choose their plain shots as Master does, and read their sonar. */
export const OPPONENTS = {
  master: () => (turn, random) => chooseAttack("master", turn, random),
  unarmed: () => unarmed,
  "random-aim": () => spender((turn, random) => pick(aimsOf(turn, turn.weapons[0]), random)),
  "random-weapon": () => spender((turn, random) => highest(appraisalsOf(turn, random), ({ worth }) => worth)),
} satisfies Record<string, () => Player>;

export type Opponent = keyof typeof OPPONENTS;

/** Draws its next weapon at random, saves up for it, and uses it as soon as it can. */
function spender(aim: (turn: Turn, random: Random) => Attack | undefined): Player {
  let next: Attack["weapon"];
  return (turn, random) => {
    next ??= pick(WEAPONS, random);
    const attack = turn.weapons.includes(next) ? aim({ ...turn, weapons: [next] }, random) : undefined;
    if (attack) next = undefined;
    return attack ?? unarmed(turn, random);
  };
}

/** A whole match. It throws if the engine refuses a move. */
export function playMatch(
  players: Pair<Player>,
  rules: Rules,
  fleets: Pair<Fleet>,
  first: Seat,
  random: Random,
): Match {
  let match = battleOf(rules, fleets, first);
  while (match.turn !== null) match = afterMoveBy(players[match.turn], match, match.turn, random);
  return match;
}

/** Turns to sink the fleet, with nobody firing back. */
export function huntWithWeapons(player: Player, rules: Rules, fleet: Fleet, random: Random): number {
  let match = battleOf(rules, [fleet, fleet], 0);
  while (match.turn !== null) match = afterMoveBy(player, { ...match, turn: 0 }, 0, random);
  return turnsBy(match, 0);
}

export function turnsBy({ moves }: Match, seat: Seat): number {
  return moves.filter((move) => move.seat === seat && move.weapon !== "sonar").length;
}

function battleOf(rules: Rules, fleets: Pair<Fleet>, draw: Seat): Match {
  let match = unwrap(apply(newMatch(rules, fleets), { type: "begin" }));
  for (const seat of [0, 1] as const) match = unwrap(apply(match, { type: "ready", seat, draw }));
  return match;
}

function afterMoveBy(player: Player, match: Match, seat: Seat, random: Random): Match {
  const { weapon, cells } = player(turnOf(match, seat), random);
  return unwrap(apply(match, { type: "fire", seat, weapon, cells, turn: match.moves.length, at: 0, author: "bot" }));
}
