import { type Chart, lengthsAfloat } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { countBits, lowestBit } from "./bits.ts";
import { bitsOf, lineOf, type Position, positionAt } from "./position.ts";

/** The ships afloat of one length. */
export interface Group {
  readonly length: number;
  readonly ships: number;
  /** A bit set for each line: the offsets at which one of these ships could start, were it alone. */
  readonly starts: readonly number[];
}

/** A chart as bit sets that say where ships could lie. */
export interface Survey {
  readonly size: number;
  readonly noTouch: boolean;
  /** A bit set for each line: the hits on ships still afloat. */
  readonly hits: readonly number[];
  /** The longest ships come first. */
  readonly groups: readonly Group[];
}

export function surveyOf(chart: Chart, rules: Rules): Survey {
  const { size, noTouch } = rules;
  const open = new Array<number>(2 * size).fill(0);
  const hits = open.slice();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const mark = chart.marks[row * size + column];
      const lines = mark === "unknown" ? open : mark === "hit" ? hits : undefined;
      if (!lines) continue;
      lines[row] = (lines[row] ?? 0) | (1 << column);
      lines[size + column] = (lines[size + column] ?? 0) | (1 << row);
    }
  }
  const afloat = lengthsAfloat(rules, chart).sort((one, other) => other - one);
  const groups = [...new Set(afloat)].map((length) => ({
    length,
    ships: afloat.filter((other) => other === length).length,
    starts: open.map((bits, line) => startsIn(line, length, bits, hits, rules)),
  }));
  return { size, noTouch, hits, groups };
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
  return countBits((hits[lineOf(position)] ?? 0) & bitsOf(position));
}

export function hasHits({ hits }: Survey): boolean {
  return hits.some((bits) => bits !== 0);
}
