import type { Ship } from "../../src/engine/board/ship.ts";

/** The side of a cell, in the units that hulls are drawn in. */
export const UNIT = 40;

/** Moves a hull, drawn around the middle of its first cell, to where the ship lies. */
export function hullTransform({ column, row, down }: Ship): string {
  return `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT}) rotate(${down ? 90 : 0})`;
}
