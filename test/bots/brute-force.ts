import type { Cell } from "../../src/engine/board/cell.ts";
import type { Chart } from "../../src/engine/board/chart.ts";
import { obstacle } from "../../src/engine/board/placement.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { newSea, type Sea, strike } from "../../src/engine/board/sea.ts";
import { cellsOf, type Fleet, type Ship } from "../../src/engine/board/ship.ts";

// Only the engine judges here, so that nothing is shared with the code under test.

export function rulesOf(size: number, lengths: number[], noTouch: boolean): Rules {
  return { variant: "classic", size, lengths, noTouch, fireAgain: false };
}

/** Small enough to list every layout, with ships of one length and of a single cell among them. */
export const SMALL_RULES: Rules[] = [
  rulesOf(4, [3, 2, 2], false),
  rulesOf(4, [3, 2, 1], false),
  rulesOf(5, [3, 2, 2], true),
  rulesOf(5, [4, 2, 1, 1], true),
];

export function everySea(rules: Rules): Sea[] {
  let fleets: Fleet[] = [[]];
  for (const [index, length] of rules.lengths.entries()) {
    const ships = everyShip(rules.size, length);
    fleets = fleets.flatMap((fleet) =>
      ships.filter((ship) => !obstacle(rules, fleet, index, ship)).map((ship) => [...fleet, ship]),
    );
  }
  return fleets.map((fleet) => newSea(rules, fleet));
}

function everyShip(size: number, length: number): Ship[] {
  return Array.from({ length: size * size }, (_, cell) => cell).flatMap((cell) =>
    (length === 1 ? [false] : [false, true]).map((down) => ({
      column: cell % size,
      row: Math.floor(cell / size),
      length,
      down,
    })),
  );
}

/** Fires at every sea, and keeps those that then show this chart. */
export function stillFitting(rules: Rules, seas: readonly Sea[], cell: Cell, chart: Chart): Sea[] {
  return seas.flatMap((sea) => {
    const struck = strike(rules, sea, cell);
    return struck.ok && looksAlike(struck.value.sea.chart, chart) ? [struck.value.sea] : [];
  });
}

function looksAlike(one: Chart, other: Chart): boolean {
  return (
    one.marks.every((mark, cell) => mark === other.marks[cell]) &&
    JSON.stringify(one.sunk) === JSON.stringify(other.sunk)
  );
}

/** For each cell, the share of these seas in which a shot there would hit: any ship, or only one that is already hit. */
export function shareOfHits({ size }: Rules, seas: readonly Sea[], ships: "any" | "hit" = "any"): number[] {
  const counts = new Array<number>(size * size).fill(0);
  for (const { fleet, chart } of seas) {
    const hulls = fleet.map((ship) => cellsOf(ship, size));
    for (const cell of hulls.filter((hull) => ships === "any" || hull.some((at) => chart.marks[at] === "hit")).flat()) {
      if (chart.marks[cell] === "unknown") counts[cell] = (counts[cell] ?? 0) + 1;
    }
  }
  return counts.map((count) => count / seas.length);
}
