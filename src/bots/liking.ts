import { farEnd, type Ship } from "../engine/ship.ts";

/** How likely a side is to put a ship where it lies, relative to other positions. A fleet's likings multiply. */
export type Liking = (ship: Ship, size: number) => number;

export const NO_LIKING: Liking = () => 1;

/** A ship is `times` as likely for touching the border, and as much again for lying in a corner. */
export function likingBorders(times: number): Liking {
  const byBorders = [1, times, times * times];
  return (ship, size) => byBorders[bordersTouched(ship, size)] ?? 1;
}

export function bordersTouched(ship: Ship, size: number): number {
  const end = farEnd(ship);
  return Number(ship.column === 0 || end.column === size - 1) + Number(ship.row === 0 || end.row === size - 1);
}
