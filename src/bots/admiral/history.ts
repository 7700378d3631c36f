import type { Cell } from "../../engine/board/cell.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet } from "../../engine/board/ship.ts";
import { variantOf } from "../../engine/variants/variants.ts";

/** Only this many of the latest matches are read, which bounds the time that a shot takes. */
export const MOST_MATCHES = 20;

/** Only this many cells of each opening are read. Later shots say more about that game than about the player. */
export const OPENING_SHOTS = 25;

/** One player's side of a finished match, as plain data. */
export interface PastMatch {
  readonly rules: Rules;
  /** The fleet that they hid, which must be legal under the rules. */
  readonly fleet: Fleet;
  /** The cells that they fired at first, in order. */
  readonly opening: readonly Cell[];
}

/** One player's finished matches, oldest first. */
export type History = readonly PastMatch[];

/** The matches that show how the player hides. In a variant with no placing, they did not choose their fleet. */
export function placedIn(history: History): History {
  return history.slice(-MOST_MATCHES).filter(({ rules }) => variantOf(rules).hasPlacing);
}
