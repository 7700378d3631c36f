import { type Cell, cellAt, isOnSea, type Point } from "../board/cell.ts";
import { checkFleet, type FleetRefusal } from "../board/placement.ts";
import type { Rules } from "../board/rules.ts";
import type { Fleet, Ship } from "../board/ship.ts";
import { accept, type Result, refuse } from "../result.ts";
import { foldTyped, quotable } from "./typed-text.ts";

export type NotationRefusal =
  | { readonly reason: "no-cell-given" | "unclear-line" }
  | { readonly reason: "unclear-cell" | "unclear-ship" | "not-straight" | "off-sea"; readonly part: string };

const CELL = /^(?:[A-Z]\d+|\d+[A-Z])$/;
const SHIP = /^([A-Z]\d+|\d+[A-Z])(?:-?([A-Z]\d+|\d+[A-Z]))?$/;
const SPLIT_CELL = /\b(?:([A-Z])[ -](\d+)|(\d+)[ -]([A-Z]))\b/g;

/** Reads a cell as a person types it: `E5`, `e 5`, `5E`. */
export function parseCell(text: string, size: number): Result<Cell, NotationRefusal> {
  const part = tidy(text);
  if (part === "") return refuse({ reason: "no-cell-given" });
  if (!CELL.test(part)) return refuse({ reason: "unclear-cell", part: quotable(part) });
  const point = pointFrom(part);
  return isOnSea(point, size) ? accept(cellAt(point, size)) : refuse({ reason: "off-sea", part: quotable(part) });
}

/** Reads any number of cells. A dash between two is taken for a ship, and refused. */
export function parseCells(text: string, size: number): Result<Cell[], NotationRefusal> {
  const cells: Cell[] = [];
  for (const word of tidy(text).match(/\S+/g) ?? []) {
    const cell = parseCell(word, size);
    if (!cell.ok) return cell;
    cells.push(cell.value);
  }
  return accept(cells);
}

/** Reads a fleet as a person types it, and checks it against the rules. */
export function parseFleet(text: string, rules: Rules): Result<Fleet, NotationRefusal | FleetRefusal> {
  const ships: Ship[] = [];
  for (const part of shipParts(tidy(text), rules)) {
    const ship = parseShip(part, rules.size);
    if (!ship.ok) return ship;
    if (ship.value.length === 1 && !rules.lengths.includes(1)) {
      return refuse({ reason: "unclear-ship", part: quotable(part) });
    }
    ships.push(ship.value);
  }
  return checkFleet(rules, ships);
}

function tidy(text: string): string {
  return foldTyped(text).replace(SPLIT_CELL, "$1$2$3$4");
}

function shipParts(text: string, rules: Rules): string[] {
  const parts: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    // Where no ship is a single cell, two lone cells can only be one ship's ends.
    const joins = !rules.lengths.includes(1) && CELL.test(word) && CELL.test(parts.at(-1) ?? "");
    parts.push(joins ? `${parts.pop()}-${word}` : word);
  }
  return parts;
}

function parseShip(text: string, size: number): Result<Ship, NotationRefusal> {
  const part = quotable(text);
  const [, first, second] = SHIP.exec(text) ?? [];
  if (first === undefined) return refuse({ reason: "unclear-ship", part });
  const one = pointFrom(first);
  const other = pointFrom(second ?? first);
  if (!isOnSea(one, size) || !isOnSea(other, size)) return refuse({ reason: "off-sea", part });
  const across = Math.abs(one.column - other.column);
  const down = Math.abs(one.row - other.row);
  if (across > 0 && down > 0) return refuse({ reason: "not-straight", part });
  return accept({
    column: Math.min(one.column, other.column),
    row: Math.min(one.row, other.row),
    length: across + down + 1,
    down: down > 0,
  });
}

function pointFrom(cell: string): Point {
  return { column: cell.replace(/\d+/, "").charCodeAt(0) - 65, row: Number(cell.replace(/\D/, "")) - 1 };
}
