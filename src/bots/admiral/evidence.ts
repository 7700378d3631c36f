import { clashes } from "../../engine/board/placement.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet, Ship } from "../../engine/board/ship.ts";
import { shipOf } from "../position.ts";
import { positionsOf, type Survey } from "../survey.ts";
import type { Aspect } from "./aspect.ts";
import { PAIR_ASPECTS } from "./pair-aspects.ts";
import { SHIP_ASPECTS } from "./ship-aspects.ts";
import { everyShip, slotOf, slotsIn } from "./slots.ts";

export const ASPECTS: readonly Aspect[] = [...SHIP_ASPECTS, ...PAIR_ASPECTS];

/** Every position for one length of ship, with its kind under each of `SHIP_ASPECTS`. */
interface Positions {
  readonly ships: readonly Ship[];
  readonly kinds: readonly Uint8Array[];
}

/** The positions for each length of ship in one match. */
export type Catalogue = ReadonlyMap<number, Positions>;

/** What is known of where a player chose to put a ship. Each array has an entry for each of `ships`. */
export interface Choice extends Positions {
  /** How many ships this is known of. */
  readonly count: number;
  /** 1 for each position that the other ships left free. */
  readonly free: Uint8Array;
  /** 1 for each position that may be the chosen one. For a ship that has been seen, there is only one. */
  readonly possible: Uint8Array;
}

export function catalogueOf(rules: Rules, before: readonly Fleet[]): Catalogue {
  const sorters = SHIP_ASPECTS.map(({ sorter }) => sorter(rules, before));
  return new Map(
    [...new Set(rules.lengths)].map((length) => {
      const ships = everyShip(length, rules.size);
      return [length, { ships, kinds: sorters.map((kindOf) => bytesOf(ships, kindOf)) }];
    }),
  );
}

/**
 * Each ship is taken to have been placed last, among the positions that the others left free (a pseudo-likelihood). Its
 * pair aspects look only at the ships listed before it, so that no pair is counted twice.
 */
export function seenChoices(catalogue: Catalogue, rules: Rules, seen: readonly Ship[]): Choice[] {
  return seen.map((ship, at) => {
    const others = seen.filter((other) => other !== ship);
    return { ...choiceAmong(catalogue, rules, ship.length, [ship], others, seen.slice(0, at)), count: 1 };
  });
}

/** A ship afloat is known only to lie somewhere that the chart still allows. There is a choice for each length. */
export function hiddenChoices(catalogue: Catalogue, rules: Rules, survey: Survey, sunk: readonly Ship[]): Choice[] {
  return survey.groups.map((group) => {
    const allowed = positionsOf(group).map((position) => shipOf(position, rules.size));
    return { ...choiceAmong(catalogue, rules, group.length, allowed, sunk, sunk), count: group.ships };
  });
}

function choiceAmong(
  catalogue: Catalogue,
  rules: Rules,
  length: number,
  allowed: readonly Ship[],
  obstacles: readonly Ship[],
  neighbours: readonly Ship[],
): Omit<Choice, "count"> {
  const { size } = rules;
  const { ships, kinds } = catalogue.get(length) ?? { ships: [], kinds: [] };
  const isAllowed = new Uint8Array(slotsIn(size));
  for (const ship of allowed) isAllowed[slotOf(ship, size)] = 1;
  const free = bytesOf(ships, (ship) => Number(!obstacles.some((other) => clashes(rules, ship, other))));
  const pairKinds = (neighbours.length > 0 ? PAIR_ASPECTS : []).map(({ kindOf }) =>
    bytesOf(ships, (ship, at) => (free[at] ? kindOf(ship, neighbours, rules) : 0)),
  );
  const possible = bytesOf(ships, (ship, at) => (free[at] ?? 0) & (isAllowed[slotOf(ship, size)] ?? 0));
  return { ships, kinds: [...kinds, ...pairKinds], free, possible };
}

// `Uint8Array.from` does the same, several times slower.
function bytesOf(ships: readonly Ship[], byteOf: (ship: Ship, at: number) => number): Uint8Array {
  const bytes = new Uint8Array(ships.length);
  ships.forEach((ship, at) => {
    bytes[at] = byteOf(ship, at);
  });
  return bytes;
}
