import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { transformed } from "../../../src/engine/board/symmetry.ts";
import { below, pick, type Random } from "../../../src/engine/random.ts";
import { HABITS } from "../bots/habits.ts";

/** Makes one simulated player's fleets, oldest first. The last is hunted, and the others are their history. */
export type Career = (rules: Rules, random: Random) => Fleet[];

type Hide = (rules: Rules, random: Random) => Fleet;

/** How many games the Admiral has to learn from. */
export const GAMES_BEFORE = 10;

export function times(games: number, hide: Hide): Career {
  return (rules, random) => Array.from({ length: games }, () => hide(rules, random));
}

export const PLAYERS = {
  new: times(1, HABITS.people),
  edges: times(GAMES_BEFORE + 1, HABITS.edges),
  alongside: times(GAMES_BEFORE + 1, HABITS.alongside),
  reuses,
  shuffles: times(GAMES_BEFORE + 1, HABITS.uniform),
  changes: (rules, random) => [
    ...times(GAMES_BEFORE, HABITS.edges)(rules, random),
    ...times(GAMES_BEFORE + 1, HABITS.packed)(rules, random),
  ],
} satisfies Record<string, Career>;

/** Has three shuffled fleets, and each time takes any of them, turned or mirrored in any of the eight ways. */
function reuses(rules: Rules, random: Random): Fleet[] {
  const fleets = times(3, HABITS.uniform)(rules, random);
  return Array.from({ length: GAMES_BEFORE + 1 }, () => {
    const symmetry = below(8, random);
    return pick(fleets, random).map((ship) => transformed(ship, symmetry, rules.size));
  });
}
