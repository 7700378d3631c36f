import type { Mark } from "../../engine/board/chart.ts";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../../engine/board/rules.ts";

// Where things lie on the sheet that scripts/previews.tsx draws, and that link previews are cut from.

/** The backdrops of a match's picture. Each has two blank seas under two empty plates, and shows how the match stands. */
const BACKDROPS = ["undecided", "first", "second", "drawn"] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** Each panel is the size of a preview. `samples` has the marks and wrecks that are copied to the seas. */
export const PANELS = ["site", "room", "samples", ...BACKDROPS] as const;
export type Panel = (typeof PANELS)[number];

export const CELL_SIDE = 39;
export const SEA_TOP = 216;
export const SEA_LEFTS = [96, 714] as const;

/** Every sprite is this high, and a face is this wide too. */
export const SPRITE_HEIGHT = 112;
export const SPRITE_TOP = 74;
/** The faces are near the middle, so that both remain when a chat app crops the picture to a square. */
export const FACE_LEFTS = [372, 716] as const;
export const COUNT_MIDDLES = [232, 968] as const;

/** Among the samples, each ship of these rules lies sunk across the row of its index, from the first column. */
export const SAMPLE_RULES: Rules = classicRules(ONLINE_SWITCHES);

/** These marks lie along row `MARKS_ROW`. `last` is the frame around the latest shot. */
export const SAMPLE_MARKS: readonly (Mark | "last")[] = ["unknown", "miss", "hit", "sunk", "clear", "last"];
export const MARKS_ROW = 7;
