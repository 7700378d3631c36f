import type { Ship } from "../../engine/board/ship.ts";
import { aspectOf, type Habit, habitsAbout, SOME_HABIT } from "./aspect.ts";

/** A kind counts at most this many of a ship's cells in one ring of the sea. */
const MOST = 5;
const COUNTS = MOST + 1;

// A kind packs four facts: the cells on the border, those in the ring inside it, a corner, and the middle of the sea.
const onBorder = (kind: number): number => kind % COUNTS;
const inSecondRing = (kind: number): number => Math.floor(kind / COUNTS) % COUNTS;
const inCorner = (kind: number): boolean => Math.floor(kind / COUNTS ** 2) % 2 === 1;
const inMiddle = (kind: number): boolean => kind >= 2 * COUNTS ** 2;

export function borderKind({ column, row, length, down }: Ship, size: number): number {
  const line = down ? column : row;
  const offset = down ? row : column;
  const lineDepth = Math.min(line, size - 1 - line);
  const endDepth = Math.min(offset, size - offset - length);
  let border = 0;
  let second = 0;
  for (let at = offset; at < offset + length; at++) {
    const depth = Math.min(lineDepth, at, size - 1 - at);
    if (depth === 0) border++;
    if (depth === 1) second++;
  }
  const corner = Number(lineDepth === 0 && endDepth === 0);
  const middle = Number(Math.min(lineDepth, endDepth) > 2);
  return Math.min(border, MOST) + COUNTS * (Math.min(second, MOST) + COUNTS * (corner + 2 * middle));
}

/**
 * Each cell on the border, in the ring inside it, and in a corner multiplies a position's weight. With these factors,
 * the mix of all habits comes near the per-cell counts of 59,708 players' fleets in cliambrown/battleship-data (MIT).
 */
const AS_PEOPLE_DO: Habit = {
  chance: 0.79,
  weightOf: (kind) => 1.27 ** onBorder(kind) * 1.18 ** inSecondRing(kind) * (inCorner(kind) ? 2.1 : 1),
};

const TRAITS = [
  (kind: number) => onBorder(kind) > 0,
  (kind: number) => onBorder(kind) > 1,
  (kind: number) => onBorder(kind) + inSecondRing(kind) > 0,
  (kind: number) => onBorder(kind) === 0 && inSecondRing(kind) > 0,
  inCorner,
  inMiddle,
];

const KINDS = 4 * COUNTS ** 2;

export const BORDER = aspectOf(KINDS, [AS_PEOPLE_DO, ...habitsAbout(2 * SOME_HABIT, ...TRAITS)]);

/** The kind of every longer ship, in `SHORTEST_AT_BORDER`. */
export const NOT_SHORTEST = KINDS;

/** The shortest ship is the hardest to find, so a player may take special care over it. */
export const SHORTEST_AT_BORDER = aspectOf(
  KINDS + 1,
  habitsAbout(SOME_HABIT, ...TRAITS.map((has) => (kind: number) => kind !== NOT_SHORTEST && has(kind))),
);
