import type { Cell } from "../../engine/board/cell.ts";
import { classicRules, type Rules } from "../../engine/board/rules.ts";
import { isDefeated } from "../../engine/board/sea.ts";
import { type Fleet, fleetText } from "../../engine/board/ship.ts";
import { randomFleet } from "../../engine/board/shuffle.ts";
import { fireInHunt, type Hunt, type HuntRefusal, replayHunt } from "../../engine/match/hunt.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";

export const HUNTS_IN_A_RUN = 200;

/** What a fleet scores if it is not sunk in time. No hunt can take more shots. */
export const UNSUNK_SCORE = 100;

/** Many hunts side by side, with one shot at each in a move. */
export interface Run {
  readonly hunts: readonly Hunt[];
  readonly move: number;
}

export type VolleyRefusal =
  | { readonly reason: "cell-count"; readonly needed: number }
  | { readonly reason: "bad-shot"; readonly hunt: number; readonly cause: HuntRefusal };

/** A finished hunt, as it is stored for its replay. */
export interface HuntRecord {
  readonly fleet: string;
  readonly cells: readonly Cell[];
}

export function rangeRules(noTouch: boolean): Rules {
  return classicRules({ noTouch, fireAgain: false });
}

export function freshFleets(rules: Rules, random: Random): Fleet[] {
  return Array.from({ length: HUNTS_IN_A_RUN }, () => randomFleet(rules, random));
}

export function begunRun(rules: Rules, fleets: readonly Fleet[]): Run {
  return { hunts: fleets.map((fleet) => replayHunt(rules, fleet, [])), move: 0 };
}

/** The numbers of the hunts whose fleet is still afloat. */
export function unfinishedOf({ hunts }: Run): number[] {
  return hunts.flatMap(({ sea }, number) => (isDefeated(sea) ? [] : number));
}

/** Fires one cell in each unfinished hunt, in order. If any is refused, none is fired. */
export function volley(run: Run, cells: readonly Cell[]): Result<Run, VolleyRefusal> {
  const unfinished = unfinishedOf(run);
  if (cells.length !== unfinished.length) return refuse({ reason: "cell-count", needed: unfinished.length });
  const hunts = [...run.hunts];
  for (const [at, number] of unfinished.entries()) {
    const fired = fireInHunt(hunts[number] as Hunt, cells[at] as Cell, run.move);
    if (!fired.ok) return refuse({ reason: "bad-shot", hunt: number, cause: fired.refusal });
    hunts[number] = fired.value;
  }
  return accept({ hunts, move: run.move + 1 });
}

/** Each hunt's score if the run stopped now. */
export function scoresOf({ hunts }: Run): number[] {
  return hunts.map(({ sea, shots }) => (isDefeated(sea) ? shots.length : UNSUNK_SCORE));
}

export function longestOf({ hunts }: Run): HuntRecord {
  const { sea, shots } = hunts.reduce((longest, hunt) => (hunt.shots.length > longest.shots.length ? hunt : longest));
  return { fleet: fleetText(sea.fleet), cells: shots.map(({ cell }) => cell) };
}
