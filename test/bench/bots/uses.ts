import { WEAPONS, type Weapon } from "../../../src/engine/board/weapons.ts";
import type { Move } from "../../../src/engine/match/public-state.ts";
import { count, meanOf, standardError, type Tally } from "./tally.ts";

// A tally holds numbers, so one side's uses in a match are packed into one, with two digits for each weapon.

const unitOf = (weapon: Weapon): number => 100 ** WEAPONS.indexOf(weapon);
const usesOf = (packed: number, weapon: Weapon): number => Math.floor(packed / unitOf(weapon)) % 100;
const allUses = (packed: number): number => WEAPONS.reduce((sum, weapon) => sum + usesOf(packed, weapon), 0);

export function packUses(moves: readonly Move[]): number {
  return moves.reduce((sum, { weapon }) => sum + (weapon ? unitOf(weapon) : 0), 0);
}

/** The weapon's share of all uses. Uses in one match are not independent, so the error is that of a ratio of means. */
export function shareOfUses(uses: Tally, weapon: Weapon): { mean: number; stderr: number } {
  const perMatch = meanOf(mapped(uses, allUses));
  const mean = meanOf(mapped(uses, (packed) => usesOf(packed, weapon))) / perMatch;
  const residuals = mapped(uses, (packed) => usesOf(packed, weapon) - mean * allUses(packed));
  return { mean, stderr: standardError(residuals) / perMatch };
}

function mapped(tally: Tally, change: (value: number) => number): Tally {
  const changed: Tally = new Map();
  for (const [value, times] of tally) count(changed, change(value), times);
  return changed;
}
