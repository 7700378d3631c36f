import type { Cell } from "../../engine/board/cell.ts";
import { checkFleet } from "../../engine/board/placement.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet } from "../../engine/board/ship.ts";
import { SYMMETRIES, transformed } from "../../engine/board/symmetry.ts";
import type { History } from "./history.ts";
import { positionOf } from "./ships.ts";

/** An earlier fleet, as it was or turned or mirrored, and the chance that the player hides it next. */
export interface Repeat {
  readonly fleet: Fleet;
  /** The cells of all its ships. */
  readonly cells: readonly Cell[];
  readonly chance: number;
}

/** Each later match multiplies what a match counts for by this. */
const FADING = 0.85;

/** A fleet is new, the same as an earlier one, or one turned or mirrored. */
type Origin = "fresh" | "same" | "turned";

/** The counts that every player starts with. Few people reuse a fleet, but one reuse is no accident. */
const FIRST_COUNTS: Record<Origin, number> = { fresh: 1, same: 0.1, turned: 0.05 };

/** Where each match's fleet came from. */
export function originsOf(history: History): Origin[] {
  const known = new Map<string, Origin>();
  return history.map(({ rules: { size }, fleet }) => {
    const origin = known.get(keyOf(fleet, size)) ?? "fresh";
    for (const [symmetry, image] of imagesOf(fleet, size).entries()) {
      const key = keyOf(image, size);
      if (symmetry === 0) known.set(key, "same");
      else if (!known.has(key)) known.set(key, "turned");
    }
    return origin;
  });
}

/** The earlier fleets that the player could hide under these rules. Their chances add up to less than 1. */
export function repeatsOf(history: History, origins: readonly Origin[], rules: Rules): Repeat[] {
  const weighed = history.map((match, at) => ({ ...match, weight: FADING ** (history.length - 1 - at), at }));
  const counts = { ...FIRST_COUNTS };
  for (const { weight, at } of weighed) counts[origins[at] ?? "fresh"] += weight;
  const total = counts.fresh + counts.same + counts.turned;

  const usable = weighed.filter((match) => match.rules.size === rules.size && checkFleet(rules, match.fleet).ok);
  const usableWeight = usable.reduce((sum, { weight }) => sum + weight, 0);
  return usable.flatMap(({ fleet, weight }) =>
    imagesOf(fleet, rules.size).map((image, symmetry) => ({
      fleet: image,
      cells: cellsOfFleet(image, rules.size),
      chance: ((counts.turned / SYMMETRIES + (symmetry === 0 ? counts.same : 0)) / total) * (weight / usableWeight),
    })),
  );
}

export function totalOf(repeats: readonly Repeat[]): number {
  return repeats.reduce((sum, { chance }) => sum + chance, 0);
}

function imagesOf(fleet: Fleet, size: number): Fleet[] {
  return Array.from({ length: SYMMETRIES }, (_, symmetry) => fleet.map((ship) => transformed(ship, symmetry, size)));
}

// Every move lists the cells of 160 fleets, for which `flatMap` with `cellsOf` is too slow.
function cellsOfFleet(fleet: Fleet, size: number): Cell[] {
  const cells: Cell[] = [];
  for (const { column, row, length, down } of fleet) {
    for (let steps = 0; steps < length; steps++) cells.push(row * size + column + steps * (down ? size : 1));
  }
  return cells;
}

/** Two ships of one length may swap places, and the fleet is still the same. */
function keyOf(fleet: Fleet, size: number): string {
  return `${size}:${fleet.map((ship) => positionOf(ship, size)).sort()}`;
}
