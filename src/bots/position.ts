import { type Cell, pointOf } from "../engine/board/cell.ts";
import type { Ship } from "../engine/board/ship.ts";
import { span } from "./bits.ts";

/**
 * Where one ship could lie, packed in a number: its length, its line, and the offset of its first cell in that line.
 * A sea's lines are its rows followed by its columns, so that ships across and down are handled alike.
 */
export type Position = number;

export const positionAt = (length: number, line: number, offset: number): Position =>
  (length << 11) | (line << 5) | offset;
export const lengthOf = (position: Position): number => position >> 11;
export const lineOf = (position: Position): number => (position >> 5) & 63;
export const offsetOf = (position: Position): number => position & 31;

export function shipOf(position: Position, size: number): Ship {
  const { column, row } = pointOf(firstCell(position, size), size);
  return { column, row, length: lengthOf(position), down: lineOf(position) >= size };
}

/** The position's cells, as bits of its line. */
export function bitsOf(position: Position): number {
  return span(offsetOf(position), offsetOf(position) + lengthOf(position) - 1);
}

export function addAlong(perCell: Float64Array, position: Position, amount: number, size: number): void {
  const step = stepOf(position, size);
  for (let left = lengthOf(position), cell = firstCell(position, size); left > 0; left--, cell += step) {
    perCell[cell] = (perCell[cell] ?? 0) + amount;
  }
}

export function meanAlong(perCell: Float64Array, position: Position, size: number): number {
  const step = stepOf(position, size);
  let sum = 0;
  for (let left = lengthOf(position), cell = firstCell(position, size); left > 0; left--, cell += step) {
    sum += perCell[cell] ?? 0;
  }
  return sum / lengthOf(position);
}

function firstCell(position: Position, size: number): Cell {
  const line = lineOf(position);
  return line < size ? line * size + offsetOf(position) : offsetOf(position) * size + line - size;
}

function stepOf(position: Position, size: number): number {
  return lineOf(position) < size ? 1 : size;
}
