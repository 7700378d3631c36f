import type { Level } from "../../src/bots/bot.ts";
import type { Switches } from "../../src/engine/board/rules.ts";
import type { Pair, Seat } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { VariantId } from "../../src/engine/variants/variants.ts";
import type { Action } from "../board/board-props.ts";
import type { Cosmetics } from "../board/cosmetics.tsx";

export type DeviceAction =
  Action | "play-bot" | "play-two" | "online-rules" | "end-turn" | "continue" | "reset" | "hint" | "coach" | "review";

/** An offline form is never sent. It names its command, which the page's script runs. */
export function deviceActions(action: DeviceAction): Readonly<Record<string, string>> {
  return { "data-command": action };
}

/** The last choice made in the set-up. A blank name stands for "Player 1" or "Player 2". */
export interface Choice extends Switches {
  readonly variant: VariantId;
  /** Whether `noTouch` was ticked by a variant that suggests it, so that choosing another variant unticks it. */
  readonly noTouchImplied?: boolean;
  readonly level: Level;
  readonly names: Pair<string>;
}

/** Who plays: the device's owner against a bot, or two people. */
export type Rivals = { readonly level: Level } | { readonly names: Pair<string> };

export type Score = Rivals & { readonly wins: Pair<number> };

/** A hint for the sea being fired at: the markup of a heat map, and a sentence that names the best cell. */
export interface Hint {
  readonly map: string;
  readonly words: string;
}

/** A game as it may be shown now. While it is covered, `view` is a spectator's. */
export interface GameView {
  readonly view: MatchView;
  readonly score: Score;
  /** Who has the device, or is about to. */
  readonly holder: Seat;
  readonly covered: boolean;
  /** Whether a hint has been taken, which keeps the game off the scoreboard. */
  readonly hinted: boolean;
  readonly hint?: Hint;
  /** What the device's owner has equipped. */
  readonly cosmetics: Cosmetics;
}
