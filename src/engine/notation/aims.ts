import { type Cell, cellName, columnName } from "../board/cell.ts";
import { endsOfLine, lineThrough, type Weapon } from "../board/weapons.ts";
import { accept, type Result, refuse } from "../result.ts";
import { type NotationRefusal, parseCell } from "./notation.ts";
import { foldTyped, quotable } from "./typed-text.ts";

/**
 * Reads where a weapon is aimed: a cell, or for a torpedo a row such as `5` or a column such as `E`. With `along`, a
 * torpedo takes that line of a cell.
 */
export function parseAim(weapon: Weapon, text: string, size: number, along?: string): Result<Cell[], NotationRefusal> {
  const cell = parseCell(text, size);
  if (weapon !== "torpedo") return cell.ok ? accept([cell.value]) : cell;
  if (cell.ok && along) return accept(lineThrough(cell.value, along, size));
  const part = foldTyped(text);
  if (!/^(?:[A-Z]|\d+)$/.test(part)) return refuse({ reason: "unclear-line" });
  const isRow = /\d/.test(part);
  const lane = isRow ? Number(part) - 1 : part.charCodeAt(0) - 65;
  if (lane < 0 || lane >= size) return refuse({ reason: "off-sea", part: quotable(part) });
  return accept(endsOfLine(isRow ? lane : size + lane, size));
}

/** Writes an aim as `parseAim` reads it. */
export function aimText([first = 0, last]: readonly Cell[], size: number): string {
  if (last === undefined) return cellName(first, size);
  return last - first < size ? String(first / size + 1) : columnName(first);
}
