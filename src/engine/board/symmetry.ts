import type { Point } from "./cell.ts";
import { farEnd, type Ship } from "./ship.ts";

/** A square can be turned or mirrored in this many ways. Number 0 leaves it as it is. */
export const SYMMETRIES = 8;

/** The symmetry's bits say whether to mirror across, mirror down, and swap rows for columns. */
export function transformed(ship: Ship, symmetry: number, size: number): Ship {
  const move = (point: Point): Point => {
    const column = symmetry & 1 ? size - 1 - point.column : point.column;
    const row = symmetry & 2 ? size - 1 - point.row : point.row;
    return symmetry & 4 ? { column: row, row: column } : { column, row };
  };
  const [one, other] = [move(ship), move(farEnd(ship))];
  return {
    column: Math.min(one.column, other.column),
    row: Math.min(one.row, other.row),
    length: ship.length,
    down: one.row !== other.row,
  };
}
