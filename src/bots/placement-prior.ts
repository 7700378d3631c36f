import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { distance, farEnd, type Ship } from "../engine/board/ship.ts";

/** How likely a side is to put a ship where it lies, relative to other positions. A fleet's priors multiply. */
export type PlacementPrior = (ship: Ship, size: number) => number;

export const UNIFORM_PRIOR: PlacementPrior = () => 1;

const PEOPLE_AT_BORDERS = borderPrior(1.07);
const PEOPLE_IN_CLUSTERS = 1.08;

/**
 * People tend to put ships at the edges and close together. Expecting a little of both costs almost nothing against a
 * uniformly random fleet.
 */
export function peoplesPrior({ sunk }: Chart, { noTouch }: Rules): PlacementPrior {
  const nearest = noTouch ? 2 : 1;
  return (ship, size) =>
    PEOPLE_AT_BORDERS(ship, size) *
    (sunk.some((other) => distance(ship, other.ship) === nearest) ? PEOPLE_IN_CLUSTERS : 1);
}

/** A ship is `times` as likely for touching the border, and as much again for lying in a corner. */
export function borderPrior(times: number): PlacementPrior {
  const byBorders = [1, times, times * times];
  return (ship, size) => byBorders[bordersTouched(ship, size)] ?? 1;
}

export function bordersTouched(ship: Ship, size: number): number {
  const end = farEnd(ship);
  return Number(ship.column === 0 || end.column === size - 1) + Number(ship.row === 0 || end.row === size - 1);
}
