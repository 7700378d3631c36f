export interface Switches {
  readonly noTouch: boolean;
  readonly fireAgain: boolean;
}

export interface Rules extends Switches {
  /** Cells along each side of a sea. */
  readonly size: number;
  /** One entry per ship. A ship is known by its index here. */
  readonly lengths: readonly number[];
  /** A turn has one shot for each of the shooter's ships afloat. */
  readonly salvo?: boolean;
  /** Nobody places: both sides hunt copies of one fleet, unseen by each other, for the same number of turns. */
  readonly duel?: boolean;
}

export type ShipKind = "carrier" | "cruiser" | "destroyer" | "submarine" | "patrol" | "launch";

export const ONLINE_SWITCHES: Switches = { noTouch: true, fireAgain: false };

export function classicRules({ noTouch, fireAgain }: Switches): Rules {
  return { size: 10, lengths: [5, 4, 3, 3, 2], noTouch, fireAgain };
}

/** A ship is named by its length and its place in the fleet, never by where it lies. */
export function shipKind({ lengths }: Pick<Rules, "lengths">, index: number): ShipKind {
  const length = lengths[index] ?? 0;
  if (length >= 5) return "carrier";
  if (length === 4) return "cruiser";
  if (length === 3) return lengths.indexOf(length) === index ? "destroyer" : "submarine";
  return length === 2 ? "patrol" : "launch";
}

/** The hits that it takes to sink a whole fleet. */
export function cellsInFleet({ lengths }: Pick<Rules, "lengths">): number {
  return lengths.reduce((sum, length) => sum + length, 0);
}
