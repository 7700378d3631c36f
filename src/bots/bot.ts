import type { Cell } from "../engine/board/cell.ts";
import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import type { Attack } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";
import type { Random } from "../engine/random.ts";

export const LEVELS = ["beginner", "amateur", "professional", "master"] as const;
export type Level = (typeof LEVELS)[number];

/** Picks an open cell of a chart that still has a ship afloat. A bot is never given a fleet. */
export type Bot = (chart: Chart, rules: Rules, random: Random) => Cell;

/** Adds open cells to the targets, until the turn has them all. */
export type SalvoBot = (turn: Turn, random: Random) => Cell[];

/** Aims one of the turn's weapons, or gives undefined to fire a plain shot. */
export type WeaponBot = (turn: Turn, random: Random) => Attack | undefined;
