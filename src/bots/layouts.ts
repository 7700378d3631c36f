import type { Point } from "../engine/board/cell.ts";
import { lowestBit, span } from "./bits.ts";
import { bitsOf, lengthOf, lineOf, offsetOf, type Position } from "./position.ts";
import { cellsUnder, type Group, gather, hasLeads, positionsOf, type Survey, withSquares } from "./survey.ts";

// The layouts that fit a chart form a tree, with one more ship placed at each level.

export function isComplete(survey: Survey): boolean {
  return survey.groups.length === 0 && !hasLeads(survey);
}

/**
 * The positions to try for the next ship. Ships that explain hits come first, and then those in a sonar's square, since
 * they have the fewest choices.
 */
export function nextPositions(survey: Survey): Position[] {
  const row = survey.hits.findIndex((bits) => bits !== 0);
  if (row >= 0) return positionsThrough(survey, { row, column: lowestBit(survey.hits[row] ?? 0) });
  const [square] = survey.squares;
  if (square) return survey.groups.flatMap(positionsOf).filter((position) => cellsUnder(square.open, position) > 0);
  const [longest] = survey.groups;
  return longest ? positionsOf(longest) : [];
}

export function positionsThrough({ size, groups }: Survey, { column, row }: Point): Position[] {
  const positions: Position[] = [];
  for (const { length, starts } of groups) {
    gather(positions, length, row, (starts[row] ?? 0) & span(column - length + 1, column));
    gather(positions, length, size + column, (starts[size + column] ?? 0) & span(row - length + 1, row));
  }
  return positions;
}

/** What is left to place and to explain, supposing that a ship lies at the position. */
export function supposing(survey: Survey, position: Position): Survey {
  const groups: Group[] = [];
  for (const group of survey.groups) {
    const ships = group.length === lengthOf(position) ? group.ships - 1 : group.ships;
    if (ships > 0) groups.push({ length: group.length, ships, starts: startsClearOf(survey, group, position) });
  }
  const squares = survey.squares.map(({ open, unhit }) => ({ open, unhit: unhit - cellsUnder(open, position) }));
  const after = { size: survey.size, noTouch: survey.noTouch, hits: hitsClearOf(survey, position), groups, squares };
  return withSquares(after);
}

function startsClearOf({ size, noTouch }: Survey, { length, starts }: Group, position: Position): number[] {
  const margin = noTouch ? 1 : 0;
  const parallel = lineOf(position) < size ? 0 : size;
  const crossing = size - parallel;
  const lane = lineOf(position) - parallel;
  const first = offsetOf(position) - margin;
  const last = offsetOf(position) + lengthOf(position) - 1 + margin;
  const left = starts.slice();
  const alongside = span(first - length + 1, last);
  for (let at = Math.max(lane - margin, 0); at <= lane + margin && at < size; at++) {
    left[parallel + at] = (starts[parallel + at] ?? 0) & ~alongside;
  }
  const across = span(lane - margin - length + 1, lane + margin);
  for (let at = Math.max(first, 0); at <= last && at < size; at++) {
    left[crossing + at] = (starts[crossing + at] ?? 0) & ~across;
  }
  return left;
}

function hitsClearOf({ size, hits }: Survey, position: Position): readonly number[] {
  const line = lineOf(position);
  const explained = (hits[line] ?? 0) & bitsOf(position);
  if (explained === 0) return hits;
  const left = hits.slice();
  left[line] = (hits[line] ?? 0) & ~explained;
  for (let bits = explained; bits !== 0; bits &= bits - 1) {
    const crossing = lowestBit(bits) + (line < size ? size : 0);
    left[crossing] = (hits[crossing] ?? 0) & ~(1 << (line % size));
  }
  return left;
}
