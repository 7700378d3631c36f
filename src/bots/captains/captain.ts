import type { Point } from "../../engine/board/cell.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Ship } from "../../engine/board/ship.ts";
import type { Random } from "../../engine/random.ts";
import type { OnlineLevel } from "../bot.ts";

/** Gives the test that each ship of one fleet must pass. */
export type HidingHabit = (rules: Rules, random: Random) => (ship: Ship) => boolean;

/** How far a cell lies from where the captain looks first. */
export type SearchingHabit = (point: Point, size: number) => number;

/** The goals that depend only on what the player chooses. */
export type SkillGoal =
  | "follow-up"
  | "sideways"
  | "coast-only"
  | "off-diagonals"
  | "stay-close"
  | "open-water"
  | "two-weapons"
  | "boats-south"
  | "no-waste"
  | "corners-first"
  | "checkerboard";

/** The goals that also take some luck: winning in at most `count` shots, or with at least `count` ships afloat. */
export interface ScoreGoal {
  readonly kind: "shots" | "afloat";
  readonly count: number;
}

export interface Captain {
  readonly rules: Rules;
  readonly fires: OnlineLevel;
  /** The share of its moves that it makes at random. */
  readonly lapses?: number;
  readonly hides?: HidingHabit;
  readonly searches?: SearchingHabit;
  readonly goals: readonly [SkillGoal, ScoreGoal];
}
