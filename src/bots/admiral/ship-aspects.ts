import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet, Ship } from "../../engine/board/ship.ts";
import { addAlong, meanAlong, type Position } from "../position.ts";
import { type Aspect, aspectOf, habitsAbout, SOME_HABIT } from "./aspect.ts";
import { BORDER, borderKind, NOT_SHORTEST, SHORTEST_AT_BORDER } from "./border-aspect.ts";
import { positionOf } from "./ships.ts";

/** An aspect of one ship, whatever the others do. */
interface ShipAspect extends Aspect {
  /** Gives the function that finds a ship's kind. `before` holds the player's earlier fleets on a sea of this size. */
  readonly sorter: (rules: Rules, before: readonly Fleet[]) => (ship: Ship) => number;
}

/** A ship's middle lies in one of this many bands of the sea. */
const BANDS = 10;
const BANDED = aspectOf(
  BANDS,
  habitsAbout(SOME_HABIT, ...[3, 5, 7].map((end) => (band: number) => band < end), (band) => band >= 3 && band < 7),
);

function bandOf(first: number, cells: number, size: number): number {
  return Math.floor((BANDS * (first + cells / 2)) / size);
}

/** Earlier fleets that had a ship on the very same cells are counted up to this many. */
const MOST_RETURNS = 3;
const RETURNS = aspectOf(MOST_RETURNS + 1, [
  ...habitsAbout(SOME_HABIT / 2, (times) => times > 0),
  ...[3, 10].map((factor) => ({ chance: SOME_HABIT / 4, weightOf: (times: number) => factor ** times })),
]);

/** How often the earlier fleets used a position's cells is rounded to this many levels. The middle one is usual. */
const LEVELS = 7;
const USUAL = (LEVELS - 1) / 2;
const FAVOURITE_CELLS = aspectOf(
  LEVELS,
  [1 / 2, 1.4, 2, 4].map((factor) => ({ chance: SOME_HABIT / 4, weightOf: (level) => factor ** level })),
);

const DIRECTION = aspectOf(
  2,
  habitsAbout(SOME_HABIT, (down) => down === 1),
);

export const SHIP_ASPECTS: readonly ShipAspect[] = [
  { ...BORDER, sorter: (rules) => (ship) => borderKind(ship, rules.size) },
  { ...SHORTEST_AT_BORDER, sorter: borderIfShortest },
  { ...DIRECTION, sorter: () => (ship) => Number(ship.down) },
  { ...BANDED, sorter: (rules) => (ship) => bandOf(ship.column, ship.down ? 1 : ship.length, rules.size) },
  { ...BANDED, sorter: (rules) => (ship) => bandOf(ship.row, ship.down ? ship.length : 1, rules.size) },
  { ...RETURNS, sorter: returnsTo },
  { ...FAVOURITE_CELLS, sorter: useOfCells },
];

function borderIfShortest({ size, lengths }: Rules): (ship: Ship) => number {
  const shortest = Math.min(...lengths);
  return (ship) => (ship.length === shortest ? borderKind(ship, size) : NOT_SHORTEST);
}

function returnsTo({ size }: Rules, before: readonly Fleet[]): (ship: Ship) => number {
  const times = new Map<Position, number>();
  for (const fleet of before) {
    for (const ship of fleet) {
      const position = positionOf(ship, size);
      times.set(position, (times.get(position) ?? 0) + 1);
    }
  }
  return (ship) => Math.min(MOST_RETURNS, times.get(positionOf(ship, size)) ?? 0);
}

function useOfCells({ size }: Rules, before: readonly Fleet[]): (ship: Ship) => number {
  // Every cell starts with one use, so that a few fleets make little difference.
  const uses = new Float64Array(size * size).fill(1);
  for (const fleet of before) for (const ship of fleet) addAlong(uses, positionOf(ship, size), 1, size);
  const mean = uses.reduce((sum, times) => sum + times) / uses.length;
  const logs = uses.map((times) => Math.log2(times / mean));
  return (ship) =>
    Math.max(0, Math.min(LEVELS - 1, Math.round(USUAL + 2 * meanAlong(logs, positionOf(ship, size), size))));
}
