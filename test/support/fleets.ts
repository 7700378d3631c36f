import { cellName } from "../../src/engine/cell.ts";
import { parseCell, parseFleet } from "../../src/engine/notation.ts";
import { unwrap } from "../../src/engine/result.ts";
import { classicRules } from "../../src/engine/rules.ts";
import { cellsOf } from "../../src/engine/ship.ts";

export const NO_TOUCH = classicRules({ noTouch: true, fireAgain: false });
export const MAY_TOUCH = classicRules({ noTouch: false, fireAgain: false });

export const FLEET = "A1-A5 C1-F1 H3-H5 C7-E7 J9-J10";

export const cell = (name: string, size = 10) => unwrap(parseCell(name, size));
export const fleet = (text = FLEET, rules = MAY_TOUCH) => unwrap(parseFleet(text, rules));
export const shipCells = (text = FLEET) =>
  fleet(text).flatMap((ship) => cellsOf(ship, 10).map((at) => cellName(at, 10)));

/** Cells that miss FLEET and border none of its ships. */
export const WATER = "A7 A8 A9 A10 B9 B10 C9 C10 D9 D10 E9 E10 F9 F10 G9 G10 G8 G7 H7 H8 D3 D4 D5 E3 E4 E5".split(" ");
