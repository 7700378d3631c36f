import { type Cell, cellAt, pointOf } from "../../engine/board/cell.ts";
import { type History, MOST_MATCHES, OPENING_SHOTS } from "./history.ts";

/** Each later opening multiplies what an opening counts for by this. */
const FADING = 0.8;

/** What the chance of a wholly new opening counts for, where the latest one counts for 1. */
const DOUBT = 1;

/** The first shot has an earliness of 1, and the last that is read has about this much. */
const LATEST = 0.5;

/**
 * Gives a function that says how soon the player tends to fire at any of some cells: from 0 if they never do in an
 * opening, towards 1 if it is always their first shot.
 */
export function exposureTo(history: History, size: number): (cells: readonly Cell[]) => number {
  const matches = history.slice(-MOST_MATCHES).filter(({ opening }) => opening.length > 0);
  const openings = matches.map(({ rules, opening }, at) => ({
    earliness: earlinessOf(opening, rules.size, size),
    weight: FADING ** (matches.length - 1 - at),
  }));
  const total = openings.reduce((sum, { weight }) => sum + weight, DOUBT);
  return (cells) =>
    openings.reduce(
      (sum, { earliness, weight }) => sum + weight * Math.max(...cells.map((cell) => earliness[cell] ?? 0)),
      0,
    ) / total;
}

/** An opening on a sea of another size is stretched to fit. */
function earlinessOf(opening: readonly Cell[], from: number, size: number): Float64Array {
  const stretched = (line: number): number => Math.floor(((line + 0.5) * size) / from);
  const earliness = new Float64Array(size * size);
  opening.slice(0, OPENING_SHOTS).forEach((fired, shot) => {
    const { column, row } = pointOf(fired, from);
    earliness[cellAt({ column: stretched(column), row: stretched(row) }, size)] ||=
      1 - ((1 - LATEST) * shot) / OPENING_SHOTS;
  });
  return earliness;
}
