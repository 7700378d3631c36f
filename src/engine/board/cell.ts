/** A cell's index in reading order: `row * size + column`. */
export type Cell = number;

export interface Point {
  readonly column: number;
  readonly row: number;
}

export function cellAt({ column, row }: Point, size: number): Cell {
  return row * size + column;
}

export function pointOf(cell: Cell, size: number): Point {
  return { column: cell % size, row: Math.floor(cell / size) };
}

export function isOnSea({ column, row }: Point, size: number): boolean {
  return column >= 0 && row >= 0 && column < size && row < size;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function pointName({ column, row }: Point): string {
  return columnName(column) + (row + 1);
}

export function cellName(cell: Cell, size: number): string {
  return pointName(pointOf(cell, size));
}
