export interface Switches {
  readonly noTouch: boolean;
  readonly fireAgain: boolean;
}

export interface Rules extends Switches {
  /** The id of one of the variants in `src/engine/variants`. */
  readonly variant: string;
  /** Cells along each side of a sea. */
  readonly size: number;
  /** One entry per ship. A ship is known by its index here. */
  readonly lengths: readonly number[];
}

export type ShipKind = "carrier" | "cruiser" | "destroyer" | "submarine" | "patrol" | "launch";

export const ONLINE_SWITCHES: Switches = { noTouch: true, fireAgain: false };

export const CLASSIC_SEA: Pick<Rules, "size" | "lengths"> = { size: 10, lengths: [5, 4, 3, 3, 2] };

export function classicRules({ noTouch, fireAgain }: Switches): Rules {
  return { variant: "classic", ...CLASSIC_SEA, noTouch, fireAgain };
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
