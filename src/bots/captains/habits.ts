import type { Point } from "../../engine/board/cell.ts";
import { farEnd, type Ship } from "../../engine/board/ship.ts";
import { below } from "../../engine/random.ts";
import { bordersTouched } from "../placement-prior.ts";
import type { HidingHabit, SearchingHabit } from "./captain.ts";

/** The side of the square that a packed fleet fits in. */
export const CONVOY_SIDE = 6;

export function isOnCoast({ column, row }: Point, size: number): boolean {
  return Math.min(column, row) === 0 || Math.max(column, row) === size - 1;
}

/** The row of a ship that lies across, or the column of one that lies down. */
function lineOf({ column, row, down }: Ship): number {
  return down ? column : row;
}

/** Lying across alone would give too little away, so the ships also keep to the top six rows. */
export const allAcross: HidingHabit = () => (ship) => !ship.down && ship.row < 6;

export const alongTheCoast: HidingHabit = (rules) => (ship) => lineOf(ship) === 0 || lineOf(ship) === rules.size - 1;

export const inOpenWater: HidingHabit = (rules) => (ship) => bordersTouched(ship, rules.size) === 0;

export const inTheSouth: HidingHabit = (rules) => (ship) => ship.row >= rules.size - 5;

/** There are only four corners, so the shortest ship lies anywhere. */
export const inTheCorners: HidingHabit = (rules) => (ship) =>
  ship.length === Math.min(...rules.lengths) || bordersTouched(ship, rules.size) === 2;

/** In rows 2, 4, 6, 8 and 10, or in columns B, D, F, H and J. */
export const onParade: HidingHabit = () => (ship) => lineOf(ship) % 2 === 1;

export const inConvoy: HidingHabit = ({ size }, random) => {
  const [left, top] = [below(size - CONVOY_SIDE + 1, random), below(size - CONVOY_SIDE + 1, random)];
  return (ship) => {
    const end = farEnd(ship);
    return ship.column >= left && ship.row >= top && end.column < left + CONVOY_SIDE && end.row < top + CONVOY_SIDE;
  };
};

export const fromTheDiagonals: SearchingHabit = ({ column, row }, size) =>
  Math.min(Math.abs(column - row), Math.abs(column + row - (size - 1)));

export const fromTheNorth: SearchingHabit = ({ row }) => row;
