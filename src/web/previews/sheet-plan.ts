import type { Mark } from "../../engine/board/chart.ts";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../../engine/board/rules.ts";

// Where things lie on the sheet that scripts/previews.tsx draws, and that link previews are cut from.

/** The panels from the top, each the size of a preview. `charts` has two blank seas, and `samples` has their marks. */
export const PANELS = ["site", "room", "charts", "samples"] as const;
export type Panel = (typeof PANELS)[number];

export const CELL_SIDE = 46;
export const SEA_TOP = 128;
export const SEA_LEFTS = [96, 644] as const;

/** Among the samples, each ship of these rules lies sunk across the row of its index, from the first column. */
export const SAMPLE_RULES: Rules = classicRules(ONLINE_SWITCHES);

/** These marks lie along row `MARKS_ROW`. `last` is the frame around the latest shot. */
export const SAMPLE_MARKS: readonly (Mark | "last")[] = ["unknown", "miss", "hit", "sunk", "clear", "last"];
export const MARKS_ROW = 7;
