import type { Rules } from "../../src/engine/board/rules.ts";
import type { Seat } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BoardProps } from "../board/board-props.ts";
import type { SinkingWords, StatusWords, WordsProps } from "../board/move-words.ts";
import type { BoardMessages, Messages } from "../messages/messages.ts";
import type { Part } from "../ui/parts.ts";

/** All that pages show or say differently for one variant. */
export interface VariantView {
  /** What the status says in battle. */
  readonly turnWords: (props: WordsProps, turn: Seat, againstBot: boolean) => StatusWords;
  readonly youSank: SinkingWords;
  /** How the winner won, when a fleet was sunk. */
  readonly victoryWords: (props: WordsProps, winner: Seat) => string;
  readonly seaTitle: (props: WordsProps, seat: Seat) => string;
  readonly loggedShots: (rules: Rules) => number;
  /** They stand in the form that fires, and are kept up to date. */
  readonly controls: readonly Part<BoardProps>[];
  /** They stand beside the seas, and are kept up to date. Which ones there are may change only with the layout. */
  readonly panels: (view: MatchView) => readonly Part<BoardProps>[];
  readonly goal: (t: Pick<BoardMessages, "rules">) => string;

  // These are used online only.
  readonly invitation: (t: Messages) => string;
  readonly livePreview: (t: Messages) => string;
  readonly clocks: (t: Messages, placementSeconds: number, shotSeconds: number) => string;
  /** For a list of past matches, where "sank the fleet" would not say enough. */
  readonly pastResults?: (t: Messages) => Messages["lists"]["duelReasons"];
}
