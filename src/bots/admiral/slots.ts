import type { Ship } from "../../engine/board/ship.ts";
import { type Position, positionAt } from "../position.ts";

/** A ship's place in an array that has an entry for each first cell and direction. One of a single cell lies across. */
export function slotOf({ column, row, length, down }: Ship, size: number): number {
  return (down && length > 1 ? size * size : 0) + row * size + column;
}

export function slotsIn(size: number): number {
  return 2 * size * size;
}

/** A number that two ships share only if they cover the same cells. */
export function shipKey(ship: Ship, size: number): number {
  return ship.length * slotsIn(size) + slotOf(ship, size);
}

export function positionOf({ column, row, length, down }: Ship, size: number): Position {
  return down ? positionAt(length, size + column, row) : positionAt(length, row, column);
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
