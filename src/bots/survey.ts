import type { Cell } from "../engine/board/cell.ts";
import { type Chart, cellsMarked, isOpen, lengthsAfloat } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { areaOf } from "../engine/board/weapons.ts";
import { countBits, lowestBit } from "./bits.ts";
import { bitsOf, lineOf, type Position, positionAt } from "./position.ts";

/** The ships afloat of one length. */
export interface Group {
  readonly length: number;
  readonly ships: number;
  /** A bit set for each line: the offsets at which one of these ships could start, were it alone. */
  readonly starts: readonly number[];
}

/** A square in which a sonar has counted ship cells. */
interface Square {
  /** A bit set for each line: the square's open cells. */
  readonly open: readonly number[];
  /** How many of them hold a ship that is still to be placed. */
  readonly unhit: number;
}

/** A chart as bit sets that say where ships could lie. */
export interface Survey {
  readonly size: number;
  readonly noTouch: boolean;
  /** A bit set for each line: the hits on ships still afloat. */
  readonly hits: readonly number[];
  /** The longest ships come first. */
  readonly groups: readonly Group[];
  /** The squares with cells still to explain. No position in `groups` has more cells in a square than it has left. */
  readonly squares: readonly Square[];
}

export function surveyOf(chart: Chart, rules: Rules): Survey {
  const { size, noTouch } = rules;
  const open = linesOf(cellsMarked(chart, "unknown"), size);
  const hits = linesOf(cellsMarked(chart, "hit"), size);
  const afloat = lengthsAfloat(rules, chart).sort((one, other) => other - one);
  const groups = [...new Set(afloat)].map((length) => ({
    length,
    ships: afloat.filter((other) => other === length).length,
    starts: open.map((bits, line) => startsIn(line, length, bits, hits, rules)),
  }));
  const squares = (chart.readings ?? []).map(({ centre, unhit }) => {
    const cells = areaOf("sonar", [centre], size).filter((cell) => isOpen(chart, cell));
    return { open: linesOf(cells, size), unhit };
  });
  return withSquares({ size, noTouch, hits, groups, squares });
}

/** Strikes out the positions that have too many cells in a square, and drops the squares with none to explain. */
export function withSquares(survey: Survey): Survey {
  const { groups, squares } = survey;
  if (squares.length === 0) return survey;
  return {
    ...survey,
    groups: groups.map((group) => ({
      ...group,
      starts: group.starts.map((bits, line) => startsWithin(squares, line, group.length, bits)),
    })),
    squares: squares.filter(({ unhit }) => unhit > 0),
  };
}

function startsWithin(squares: readonly Square[], line: number, length: number, starts: number): number {
  let left = starts;
  for (const { open, unhit } of squares) {
    for (let bits = open[line] ? left : 0; bits !== 0; bits &= bits - 1) {
      if (cellsUnder(open, positionAt(length, line, lowestBit(bits))) > unhit) left ^= bits & -bits;
    }
  }
  return left;
}

function linesOf(cells: readonly Cell[], size: number): number[] {
  const lines = new Array<number>(2 * size).fill(0);
  for (const cell of cells) {
    const row = Math.floor(cell / size);
    const column = cell % size;
    lines[row] = (lines[row] ?? 0) | (1 << column);
    lines[size + column] = (lines[size + column] ?? 0) | (1 << row);
  }
  return lines;
}

function startsIn(line: number, length: number, open: number, hits: readonly number[], rules: Rules): number {
  const { size, noTouch } = rules;
  // A ship of one cell is counted only in its row, or it would be counted twice.
  if (length === 1 && line >= size) return 0;
  const hit = hits[line] ?? 0;
  // A ship that was hit in every cell would have sunk.
  const starts = runsOf(open | hit, length) & ~runsOf(hit, length);
  if (!noTouch) return starts;
  const before = line % size > 0 ? (hits[line - 1] ?? 0) : 0;
  const after = line % size < size - 1 ? (hits[line + 1] ?? 0) : 0;
  const beside = before | after;
  return starts & runsOf(~(beside | (beside << 1) | (beside >> 1)), length) & ~(hit << 1) & ~(hit >> length);
}

/** The bits at which a run of `length` set bits begins. */
function runsOf(bits: number, length: number): number {
  let starts = bits;
  for (let steps = 1; steps < length; steps++) starts &= bits >> steps;
  return starts;
}

export function positionsOf({ length, starts }: Group): Position[] {
  const positions: Position[] = [];
  for (let line = 0; line < starts.length; line++) gather(positions, length, line, starts[line] ?? 0);
  return positions;
}

/** Adds the positions that start at a line's set bits. */
export function gather(positions: Position[], length: number, line: number, starts: number): void {
  for (let bits = starts; bits !== 0; bits &= bits - 1) positions.push(positionAt(length, line, lowestBit(bits)));
}

export function hitsUnder({ hits }: Survey, position: Position): number {
  return cellsUnder(hits, position);
}

/** How many of the position's cells are set in these bit sets, of which each line has one. */
export function cellsUnder(lines: readonly number[], position: Position): number {
  return countBits((lines[lineOf(position)] ?? 0) & bitsOf(position));
}

export function hasHits({ hits }: Survey): boolean {
  return hits.some((bits) => bits !== 0);
}

/** Whether a ship afloat has given itself away, by a hit or to a sonar. */
export function hasLeads(survey: Survey): boolean {
  return hasHits(survey) || survey.squares.length > 0;
}
