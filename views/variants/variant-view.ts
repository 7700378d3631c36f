import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { Seat } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BoardProps } from "../board/board-props.ts";
import type { SinkingWords, StatusWords, WordsProps } from "../board/move-words.ts";
import type { BoardMessages } from "../messages/messages.ts";
import type { Part } from "../ui/parts.ts";

/** Everything that pages show or say differently for one variant. */
export interface VariantView {
  /** What the status says in battle. */
  readonly turnWords: (props: WordsProps, turn: Seat, againstBot: boolean) => StatusWords;
  readonly youSank: SinkingWords;
  /** How the winner won, when a fleet was sunk. */
  readonly victoryWords: (props: WordsProps, winner: Seat) => string;
  readonly seaTitle: (props: WordsProps, seat: Seat) => string;
  readonly loggedShots: (rules: Rules) => number;
  /** What a side's plate shows besides its name and ships. */
  readonly plateNote?: (props: BoardProps, seat: Seat) => JSX.Element | null;
  /** Parts that are added to the form that fires. Updates keep them current. */
  readonly controls: readonly Part<BoardProps>[];
  /** Parts that are shown beside the seas. Updates keep them current, but the list may change only with the layout. */
  readonly panels: (view: MatchView) => readonly Part<BoardProps>[];
  readonly goal: (t: Pick<BoardMessages, "rules">) => string;
  /** Further entries for the list of a match's rules. */
  readonly terms?: (t: Pick<BoardMessages, "weapons">) => [term: string, detail: string][];
}
