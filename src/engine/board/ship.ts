import { type Cell, cellAt, isOnSea, type Point, pointName } from "./cell.ts";

/** A straight run of cells, from its top or left end. */
export interface Ship extends Point {
  readonly length: number;
  readonly down: boolean;
}

/** One ship for each entry of the rules' lengths, in that order. */
export type Fleet = readonly Ship[];

export function pointAlong({ column, row, down }: Ship, steps: number): Point {
  return down ? { column, row: row + steps } : { column: column + steps, row };
}

export function farEnd(ship: Ship): Point {
  return pointAlong(ship, ship.length - 1);
}

export function cellsOf(ship: Ship, size: number): Cell[] {
  return Array.from({ length: ship.length }, (_, steps) => cellAt(pointAlong(ship, steps), size));
}

/** The cells of the sea that border the ship, diagonals included. */
export function cellsAround(ship: Ship, size: number): Cell[] {
  const end = farEnd(ship);
  const cells: Cell[] = [];
  for (let row = ship.row - 1; row <= end.row + 1; row++) {
    for (let column = ship.column - 1; column <= end.column + 1; column++) {
      const point = { column, row };
      if (isOnSea(point, size) && !covers(ship, point)) cells.push(cellAt(point, size));
    }
  }
  return cells;
}

export function covers(ship: Ship, { column, row }: Point): boolean {
  const end = farEnd(ship);
  return column >= ship.column && column <= end.column && row >= ship.row && row <= end.row;
}

/** The index of the ship that lies on the point, or -1. */
export function shipAt(fleet: Fleet, point: Point): number {
  return fleet.findIndex((ship) => covers(ship, point));
}

/** The distance between two ships in a chess king's moves: 0 when they overlap, 1 when they touch. */
export function distance(one: Ship, other: Ship): number {
  const oneEnd = farEnd(one);
  const otherEnd = farEnd(other);
  return Math.max(
    0,
    one.column - otherEnd.column,
    other.column - oneEnd.column,
    one.row - otherEnd.row,
    other.row - oneEnd.row,
  );
}

export function shipText(ship: Ship): string {
  return ship.length === 1 ? pointName(ship) : `${pointName(ship)}-${pointName(farEnd(ship))}`;
}

export function fleetText(fleet: Fleet): string {
  return fleet.map(shipText).join(" ");
}
