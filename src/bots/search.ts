import { countBits } from "./bits.ts";
import { latticeShares } from "./lattice.ts";
import { supposing } from "./layouts.ts";
import type { PlacementPrior } from "./placement-prior.ts";
import { addAlong, meanAlong, type Position, shipOf } from "./position.ts";
import { type Group, hitsUnder, positionsOf, type Survey } from "./survey.ts";

/**
 * A ship's weight is 1 / length ** SHORTNESS, because a game lasts until its last ship is found, and that is usually a
 * short one.
 */
const SHORTNESS = 1.5;
/** The bonus for a position that shots at the likeliest cells would not find in passing. */
const REMOTENESS = 0.6;
/** The bonus for a cell on the best lattice for the shortest ship. */
const LATTICE = 0.45;

/** Where a ship of one length could lie without having been hit. */
interface Quarry {
  readonly group: Group;
  readonly positions: readonly Position[];
  /** The chance of each position. They add up to 1, unless there are no positions. */
  readonly chances: readonly number[];
  /** The chance that the ship covers each cell. */
  readonly covers: Float64Array;
}

/** What a shot at each cell does for the search for ships not yet hit, from 0 up to 1 for the best. */
export function searchWorth(survey: Survey, prior: PlacementPrior): Float64Array {
  const { size } = survey;
  const quarries = survey.groups.map((group) => quarryOf(survey, group, prior));
  const plain = worthOf(quarries, size, () => 1);
  const worth = worthOf(quarries, size, (position) => 1 + REMOTENESS * (1 - meanAlong(plain, position, size)));
  const shortest = quarries.at(-1);
  if (!shortest) return worth;
  const shares = latticeShares(shortest.covers, shortest.group.length, size);
  return scaledToOne(worth.map((value, cell) => value * (1 + LATTICE * (shares[cell] ?? 0))));
}

function quarryOf(survey: Survey, group: Group, prior: PlacementPrior): Quarry {
  const { size } = survey;
  const positions = positionsOf(group).filter((position) => hitsUnder(survey, position) === 0);
  // Without the square root the weights would be nearer the true odds, but together with `REMOTENESS` they would favour
  // the border too much.
  const weights = positions.map(
    (position) => prior(shipOf(position, size), size) * Math.sqrt(room(supposing(survey, position))),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const chances = weights.map((weight) => weight / total);
  const covers = new Float64Array(size * size);
  positions.forEach((position, at) => {
    addAlong(covers, position, chances[at] ?? 0, size);
  });
  return { group, positions, chances, covers };
}

/** A number proportional to how many layouts the ships would have if they were never in each other's way. */
function room({ size, groups }: Survey): number {
  let layouts = 1;
  for (const { ships, starts } of groups) {
    let positions = 0;
    for (const bits of starts) positions += countBits(bits);
    for (let ship = 0; ship < ships; ship++) layouts *= positions / (size * size);
  }
  return layouts;
}

function worthOf(quarries: readonly Quarry[], size: number, bonus: (position: Position) => number): Float64Array {
  const worth = new Float64Array(size * size);
  for (const { group, positions, chances } of quarries) {
    const stake = group.ships / group.length ** SHORTNESS;
    positions.forEach((position, at) => {
      addAlong(worth, position, stake * (chances[at] ?? 0) * bonus(position), size);
    });
  }
  return scaledToOne(worth);
}

function scaledToOne(values: Float64Array): Float64Array {
  const most = values.reduce((one, other) => Math.max(one, other)) || 1;
  return values.map((value) => value / most);
}
