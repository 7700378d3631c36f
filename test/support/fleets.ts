import { cellName } from "../../src/engine/board/cell.ts";
import { classicRules } from "../../src/engine/board/rules.ts";
import { cellsAround, cellsOf, type Fleet } from "../../src/engine/board/ship.ts";
import { parseCell, parseFleet } from "../../src/engine/notation/notation.ts";
import { unwrap } from "../../src/engine/result.ts";
import { rulesFor, type VariantId } from "../../src/engine/variants/variants.ts";

export const NO_TOUCH = classicRules({ noTouch: true, fireAgain: false });
export const MAY_TOUCH = classicRules({ noTouch: false, fireAgain: false });

export const FLEET = "A1-A5 C1-F1 H3-H5 C7-E7 J9-J10";

export const TEN_SHIPS = "A1-D1 F1-H1 J1-J3 A3-B3 D3-E3 G3-H3 A5 C5 E5 J10";

export const SKIRMISH_FLEET = "A1-D1 F1-H1 A3-A5 G7-H7";

/** Cells that miss SKIRMISH_FLEET and border none of its ships. */
export const SKIRMISH_WATER = "A8 B8 C8 D8 E8 A7 B7 C7 D7 E7 C6 D6 E6 C5 D5 E5 F5 G5 H5".split(" ");

export const rulesOf = (variant: VariantId, noTouch = true) => unwrap(rulesFor(variant, { noTouch, fireAgain: false }));

export const cell = (name: string, size = 10) => unwrap(parseCell(name, size));
export const fleet = (text = FLEET, rules = MAY_TOUCH) => unwrap(parseFleet(text, rules));
export const shipCells = (text = FLEET, rules = MAY_TOUCH) =>
  fleet(text, rules).flatMap((ship) => cellsOf(ship, rules.size).map((at) => cellName(at, rules.size)));

/** Cells that miss FLEET and border none of its ships. */
export const WATER = "A7 A8 A9 A10 B9 B10 C9 C10 D9 D10 E9 E10 F9 F10 G9 G10 G8 G7 H7 H8 D3 D4 D5 E3 E4 E5".split(" ");

/** The names of the cells that a fleet covers, and of the open water that borders none of its ships. */
export function cellsAndWater(ships: Fleet) {
  const near = ships.flatMap((ship) => [...cellsOf(ship, 10), ...cellsAround(ship, 10)]);
  const names = (cells: number[]) => cells.map((at) => cellName(at, 10));
  return {
    hulls: names(ships.flatMap((ship) => cellsOf(ship, 10))),
    water: names([...Array(100).keys()].filter((at) => !near.includes(at))),
  };
}
