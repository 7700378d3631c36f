import type { Rules } from "../../engine/board/rules.ts";
import { distance, type Ship } from "../../engine/board/ship.ts";
import { type Aspect, aspectOf, habitsAbout, SOME_HABIT } from "./aspect.ts";

/** An aspect of how a ship lies among others, of which there is at least one. */
interface PairAspect extends Aspect {
  readonly kindOf: (ship: Ship, others: readonly Ship[], rules: Rules) => number;
}

/** Gaps and spans are counted up to this many cells. */
const FURTHEST = 9;

const atMost = (most: number) => (kind: number) => kind <= most;
const hasBit = (bit: number) => (kind: number) => (kind & bit) !== 0;

const [PARALLEL, IN_LINE, ABREAST] = [1, 2, 4];

export const PAIR_ASPECTS: readonly PairAspect[] = [
  { ...aspectOf(FURTHEST + 1, habitsAbout(2 * SOME_HABIT, ...[0, 1, 2].map(atMost))), kindOf: gapToNearest },
  { ...aspectOf(FURTHEST + 1, habitsAbout(SOME_HABIT, ...[3, 4, 5, 6].map(atMost))), kindOf: spanToFurthest },
  { ...aspectOf(8, habitsAbout(SOME_HABIT, ...[PARALLEL, IN_LINE, ABREAST].map(hasBit))), kindOf: alignment },
];

/** The gap is counted from the least that the rules allow, so a habit carries over when the switch changes. */
function gapToNearest(ship: Ship, others: readonly Ship[], { noTouch }: Rules): number {
  let gap = FURTHEST;
  for (const other of others) gap = Math.min(gap, distance(ship, other) - (noTouch ? 2 : 1));
  return gap;
}

/** The distance from the ship's middle to the furthest other middle, in a chess king's moves. */
function spanToFurthest(ship: Ship, others: readonly Ship[]): number {
  let span = 0;
  for (const other of others) {
    span = Math.max(
      span,
      Math.abs(middleColumn(ship) - middleColumn(other)),
      Math.abs(middleRow(ship) - middleRow(other)),
    );
  }
  return Math.min(FURTHEST, Math.ceil(span));
}

const middleColumn = ({ column, length, down }: Ship): number => column + (down ? 0 : (length - 1) / 2);
const middleRow = ({ row, length, down }: Ship): number => row + (down ? (length - 1) / 2 : 0);

/** Whether the ship is parallel to all the others, shares a line with one, and begins level with one. */
function alignment(ship: Ship, others: readonly Ship[]): number {
  let kind = PARALLEL;
  for (const other of others) {
    if (other.down !== ship.down) kind &= ~PARALLEL;
    else if (other.row === ship.row) kind |= ship.down ? ABREAST : IN_LINE;
    else if (other.column === ship.column) kind |= ship.down ? IN_LINE : ABREAST;
  }
  return kind;
}
