import type { Cell } from "../engine/cell.ts";
import type { Chart } from "../engine/chart.ts";
import type { Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import type { Turn } from "../engine/salvo.ts";

export const LEVELS = ["beginner", "amateur", "professional", "master"] as const;
export type Level = (typeof LEVELS)[number];

/** Picks an open cell of a chart that still has a ship afloat. A bot is never given a fleet. */
export type Bot = (chart: Chart, rules: Rules, random: Random) => Cell;

/** Adds open cells to those aimed at, until the turn has them all. */
export type SalvoBot = (turn: Turn, random: Random) => Cell[];
