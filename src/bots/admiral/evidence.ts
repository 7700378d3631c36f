import { clashes } from "../../engine/board/placement.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet, Ship } from "../../engine/board/ship.ts";
import { lineOf, offsetOf } from "../position.ts";
import type { Survey } from "../survey.ts";
import type { Aspect } from "./aspect.ts";
import { PAIR_ASPECTS } from "./pair-aspects.ts";
import { SHIP_ASPECTS } from "./ship-aspects.ts";
import { everyShip, positionOf, slotOf } from "./slots.ts";

export const ASPECTS: readonly Aspect[] = [...SHIP_ASPECTS, ...PAIR_ASPECTS];

/** Every position for one length of ship, with its kind under each of `SHIP_ASPECTS`. */
interface Positions {
  readonly ships: readonly Ship[];
  readonly kinds: readonly (readonly number[])[];
}

/** The positions for each length of ship in one match. */
export type Catalogue = ReadonlyMap<number, Positions>;

/** What is known of where a player chose to put a ship. Once there are other ships, it has kinds for the pair aspects too. */
export interface Choice extends Positions {
  /** How many ships this is known of. */
  readonly count: number;
  /** The indexes of the positions that the other ships left free. */
  readonly free: readonly number[];
  /** Those of them that may be the chosen one. For a ship that has been seen, there is only one. */
  readonly possible: readonly number[];
}

export function catalogueOf(rules: Rules, before: readonly Fleet[]): Catalogue {
  const sorters = SHIP_ASPECTS.map(({ sorter }) => sorter(rules, before));
  return new Map(
    [...new Set(rules.lengths)].map((length) => {
      const ships = everyShip(length, rules.size);
      return [length, { ships, kinds: sorters.map((kindOf) => ships.map(kindOf)) }];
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
    const options = optionsFor(catalogue, rules, ship.length, others, seen.slice(0, at));
    const chosen = options.ships.findIndex((other) => slotOf(other, rules.size) === slotOf(ship, rules.size));
    return { count: 1, possible: [chosen], ...options };
  });
}

/** A ship afloat is known only to lie somewhere that the chart still allows. There is a choice for each length. */
export function hiddenChoices(catalogue: Catalogue, rules: Rules, survey: Survey, sunk: readonly Ship[]): Choice[] {
  return survey.groups.map(({ length, ships, starts }) => {
    const options = optionsFor(catalogue, rules, length, sunk, sunk);
    const possible = options.free.filter((at) => {
      const ship = options.ships[at];
      const position = ship && positionOf(ship, rules.size);
      return position && (starts[lineOf(position)] ?? 0) & (1 << offsetOf(position));
    });
    return { count: ships, possible, ...options };
  });
}

function optionsFor(
  catalogue: Catalogue,
  rules: Rules,
  length: number,
  obstacles: readonly Ship[],
  neighbours: readonly Ship[],
): Pick<Choice, "ships" | "kinds" | "free"> {
  const { ships, kinds } = catalogue.get(length) ?? { ships: [], kinds: [] };
  const free: number[] = [];
  ships.forEach((ship, at) => {
    if (!obstacles.some((other) => clashes(rules, ship, other))) free.push(at);
  });
  const pairKinds = (neighbours.length > 0 ? PAIR_ASPECTS : []).map(({ kindOf }) =>
    ships.map((ship) => kindOf(ship, neighbours, rules)),
  );
  return { ships, kinds: [...kinds, ...pairKinds], free };
}
