import { WEAPONS, type Weapon } from "../board/weapons.ts";
import { variantOf } from "../variants/variants.ts";
import type { PublicMatchState } from "./public-state.ts";
import type { Seat } from "./seat.ts";

type Moves = Pick<PublicMatchState, "rules" | "moves">;

export type WeaponRefusal =
  | { readonly reason: "no-such-weapon" | "sonar-used" }
  | { readonly reason: "too-few-charges"; readonly charges: number; readonly cost: number };

/**
 * Each plain shot that misses earns a charge, and each weapon spends its cost. The side that fires second is given one
 * charge, without which the first would win 58% of even matches.
 */
export function chargesOf({ rules, moves }: Moves, seat: Seat): number {
  const costs = variantOf(rules).weaponCosts;
  if (!costs) return 0;
  let charges = moves[0] && moves[0].seat !== seat ? 1 : 0;
  for (const { weapon, shots } of moves.filter((move) => move.seat === seat)) {
    charges += weapon ? -costs[weapon] : Number(shots[0]?.outcome === "miss");
  }
  return charges;
}

/** Why the seat cannot use the weapon in its turn, if it cannot. */
export function weaponRefusal(match: Moves, seat: Seat, weapon: Weapon): WeaponRefusal | undefined {
  const cost = variantOf(match.rules).weaponCosts?.[weapon];
  if (cost === undefined) return { reason: "no-such-weapon" };
  const last = match.moves.at(-1);
  if (weapon === "sonar" && last?.weapon === weapon && last.seat === seat) return { reason: "sonar-used" };
  const charges = chargesOf(match, seat);
  return charges < cost ? { reason: "too-few-charges", charges, cost } : undefined;
}

export function usableWeapons(match: Moves, seat: Seat): Weapon[] {
  return WEAPONS.filter((weapon) => !weaponRefusal(match, seat, weapon));
}
