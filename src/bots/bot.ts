import type { Cell } from "../engine/board/cell.ts";
import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import type { Attack } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";
import type { Random } from "../engine/random.ts";

export const LEVELS = ["beginner", "amateur", "professional", "master"] as const;
export type Level = (typeof LEVELS)[number];

/** The Admiral learns from stored matches, so it is a level only online. */
export const ONLINE_LEVELS = [...LEVELS, "admiral"] as const;

export type OnlineLevel = (typeof ONLINE_LEVELS)[number];

/** The voyage's captains, in the order in which they are met. An id is stored with matches, so it must never change. */
export const CAPTAIN_IDS = [
  "cadet",
  "fisherman",
  "smuggler",
  "navigator",
  "merchant",
  "keeper",
  "gunner",
  "diver",
  "duellist",
  "corsair",
  "commodore",
  "admiral",
] as const;

export type CaptainId = (typeof CAPTAIN_IDS)[number];

export type BotId = Level | CaptainId;

export function isLevel(bot: BotId): bot is Level {
  return LEVELS.some((level) => level === bot);
}

/** Picks an open cell of a chart that still has a ship afloat. A bot is never given a fleet. */
export type Bot = (chart: Chart, rules: Rules, random: Random) => Cell;

/** Adds open cells to the targets, until the turn has them all. */
export type SalvoBot = (turn: Turn, random: Random) => Cell[];

/** Aims one of the turn's weapons, or gives undefined to fire a plain shot. */
export type WeaponBot = (turn: Turn, random: Random) => Attack | undefined;
