import type { Rules } from "../../engine/board/rules.ts";
import type { Ship } from "../../engine/board/ship.ts";
import type { Aspect } from "./aspect.ts";
import type { History } from "./history.ts";
import { PAIR_ASPECTS } from "./pair-aspects.ts";
import { SHIP_ASPECTS } from "./ship-aspects.ts";
import { everyShip } from "./ships.ts";

export const ASPECTS: readonly Aspect[] = [...SHIP_ASPECTS, ...PAIR_ASPECTS];

/** Every position for one length of ship. */
export interface Options {
  readonly ships: readonly Ship[];
  /** For each of `ASPECTS`, the kind of each position. A ship with no neighbours has none for the pair aspects. */
  readonly kinds: readonly (readonly number[])[];
}

/** Gives the options for a ship of some length, when these other ships are already known. */
export type Catalogue = (length: number, neighbours: readonly Ship[]) => Options;

/** The catalogue for a match under these rules, which follows the matches in `before`. */
export function catalogueOf(rules: Rules, before: History): Catalogue {
  const fleets = before.filter((match) => match.rules.size === rules.size).map(({ fleet }) => fleet);
  const sorters = SHIP_ASPECTS.map(({ sorter }) => sorter(rules, fleets));
  const alone = new Map<number, Options>();
  for (const length of new Set(rules.lengths)) {
    const ships = everyShip(length, rules.size);
    alone.set(length, { ships, kinds: sorters.map((kindOf) => ships.map(kindOf)) });
  }
  return (length, neighbours) => {
    const { ships, kinds } = alone.get(length) ?? { ships: [], kinds: [] };
    if (neighbours.length === 0) return { ships, kinds };
    const pairKinds = PAIR_ASPECTS.map(({ kindOf }) => ships.map((ship) => kindOf(ship, neighbours, rules)));
    return { ships, kinds: [...kinds, ...pairKinds] };
  };
}
