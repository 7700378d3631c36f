import type { Ship } from "../../engine/board/ship.ts";
import { aspectOf, type Habit, habitsAbout, SOME_HABIT } from "./aspect.ts";
import { DEEPEST, type Place, peoplesWeight } from "./people.ts";

/** Longer ships count as ships of this length. */
const LONGEST = 5;
const DEPTHS = DEEPEST + 1;
const KINDS = LONGEST * DEPTHS * DEPTHS;

/** A kind is a `Place`, packed in a number. It is measured from the borders, so it means the same on every sea. */
export function borderKind({ column, row, length, down }: Ship, size: number): number {
  const line = down ? column : row;
  const offset = down ? row : column;
  const side = Math.min(line, size - 1 - line, DEEPEST);
  const end = Math.min(offset, size - offset - length, DEEPEST);
  return ((Math.min(length, LONGEST) - 1) * DEPTHS + side) * DEPTHS + end;
}

function placeOf(kind: number): Place {
  return { length: 1 + Math.floor(kind / DEPTHS ** 2), side: Math.floor(kind / DEPTHS) % DEPTHS, end: kind % DEPTHS };
}

/**
 * Most players are taken to hide as people do on the whole, and nearly all the rest to shuffle. Ten matches do not
 * always tell the two apart, so a higher chance costs more against one who shuffles than it gains against a newcomer.
 */
const AS_PEOPLE_DO: Habit = { chance: 0.65, weightOf: (kind) => peoplesWeight(placeOf(kind)) };

const depthOf = ({ side, end }: Place): number => Math.min(side, end);

const TRAITS = Object.values<(place: Place) => boolean>({
  touchesBorder: (place) => depthOf(place) === 0,
  liesAlongBorder: ({ length, side }) => length > 1 && side === 0,
  nearBorder: (place) => depthOf(place) <= 1,
  justOffBorder: (place) => depthOf(place) === 1,
  inCorner: ({ side, end }) => side === 0 && end === 0,
  inMiddle: (place) => depthOf(place) > 2,
}).map((has) => (kind: number) => has(placeOf(kind)));

export const BORDER = aspectOf(KINDS, [AS_PEOPLE_DO, ...habitsAbout(2 * SOME_HABIT, ...TRAITS)]);

/** The kind of every longer ship, in `SHORTEST_AT_BORDER`. */
export const NOT_SHORTEST = KINDS;

/** The shortest ship is the hardest to find, so a player may take special care over it. */
export const SHORTEST_AT_BORDER = aspectOf(
  KINDS + 1,
  habitsAbout(SOME_HABIT, ...TRAITS.map((has) => (kind: number) => kind !== NOT_SHORTEST && has(kind))),
);
