import { blankChart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet, Ship } from "../../engine/board/ship.ts";
import { supposing } from "../layouts.ts";
import { lineOf, offsetOf, type Position } from "../position.ts";
import { type Survey, surveyOf } from "../survey.ts";
import type { Aspect } from "./aspect.ts";
import { PAIR_ASPECTS } from "./pair-aspects.ts";
import { SHIP_ASPECTS } from "./ship-aspects.ts";
import { everyShip, positionOf } from "./ships.ts";

export const ASPECTS: readonly Aspect[] = [...SHIP_ASPECTS, ...PAIR_ASPECTS];

/** Every position for one length of ship, with its kind under each of `SHIP_ASPECTS`. */
interface Positions {
  readonly ships: readonly Ship[];
  readonly positions: readonly Position[];
  readonly kinds: readonly (readonly number[])[];
}

/** The positions for each length of ship in one match. */
export type Catalogue = ReadonlyMap<number, Positions>;

/** What is known of where a player put a ship. Beside other ships, it has kinds for the pair aspects too. */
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
      const positions = ships.map((ship) => positionOf(ship, rules.size));
      return [length, { ships, positions, kinds: sorters.map((kindOf) => ships.map(kindOf)) }];
    }),
  );
}

/**
 * Each ship is taken to have been placed last, among the positions that the others left free (a pseudo-likelihood). Its
 * pair aspects look only at the ships listed before it, so that no pair is counted twice.
 */
export function seenChoices(catalogue: Catalogue, rules: Rules, seen: readonly Ship[]): Choice[] {
  const empty = surveyOf(blankChart(rules), rules);
  return seen.map((ship, at) => {
    const options = optionsFor(catalogue, rules, ship.length, seen.slice(0, at));
    const others = seen.filter((other) => other !== ship);
    const free = allowedBy(surveyBeside(empty, others), ship.length, options);
    return { count: 1, free, possible: [options.positions.indexOf(positionOf(ship, rules.size))], ...options };
  });
}

/** A ship afloat is known only to lie somewhere that the chart still allows. There is a choice for each length. */
export function hiddenChoices(catalogue: Catalogue, rules: Rules, survey: Survey, sunk: readonly Ship[]): Choice[] {
  const unsearched = surveyBeside(surveyOf(blankChart(rules), rules), sunk);
  return survey.groups.map(({ length, ships }) => {
    const options = optionsFor(catalogue, rules, length, sunk);
    const free = allowedBy(unsearched, length, options);
    return { count: ships, free, possible: allowedBy(survey, length, options), ...options };
  });
}

function optionsFor(catalogue: Catalogue, rules: Rules, length: number, neighbours: readonly Ship[]): Positions {
  const { ships, positions, kinds } = catalogue.get(length) ?? { ships: [], positions: [], kinds: [] };
  const pairKinds = (neighbours.length > 0 ? PAIR_ASPECTS : []).map(({ kindOf }) =>
    ships.map((ship) => kindOf(ship, neighbours, rules)),
  );
  return { ships, positions, kinds: [...kinds, ...pairKinds] };
}

function surveyBeside(survey: Survey, ships: readonly Ship[]): Survey {
  return ships.reduce((before, ship) => supposing(before, positionOf(ship, survey.size)), survey);
}

/** The indexes of the positions that the survey allows. */
function allowedBy({ groups }: Survey, length: number, { positions }: Positions): number[] {
  const starts = groups.find((group) => group.length === length)?.starts ?? [];
  const allowed: number[] = [];
  positions.forEach((position, at) => {
    if ((starts[lineOf(position)] ?? 0) & (1 << offsetOf(position))) allowed.push(at);
  });
  return allowed;
}
