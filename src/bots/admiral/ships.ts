import type { Ship } from "../../engine/board/ship.ts";
import { type Position, positionAt } from "../position.ts";

/** Two ships have the same position only if they cover the same cells. A ship of one cell always lies across. */
export function positionOf({ column, row, length, down }: Ship, size: number): Position {
  return down && length > 1 ? positionAt(length, size + column, row) : positionAt(length, row, column);
}

/** Everywhere that a ship of this length could lie on an empty sea. */
export function everyShip(length: number, size: number): Ship[] {
  const ships: Ship[] = [];
  for (let line = 0; line < size; line++) {
    for (let offset = 0; offset + length <= size; offset++) {
      ships.push({ column: offset, row: line, length, down: false });
      if (length > 1) ships.push({ column: line, row: offset, length, down: true });
    }
  }
  return ships;
}

/** The ship's index in `everyShip` of its length. */
export function indexOf({ column, row, length, down }: Ship, size: number): number {
  if (length === 1) return row * size + column;
  const offsets = size - length + 1;
  return down ? 2 * (column * offsets + row) + 1 : 2 * (row * offsets + column);
}
