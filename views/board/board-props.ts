import type { Child } from "hono/jsx";
import type { Pair } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BoardMessages } from "../messages/messages.ts";
import type { Cosmetics } from "./cosmetics.tsx";
import type { FaceId } from "./face.tsx";

export type Action =
  | "shots"
  | "fleet"
  | "shuffle"
  | "ships"
  | "ready"
  | "control"
  | "leave"
  | "cancel"
  | "bot"
  | "rematch"
  | "withdraw"
  | "plan"
  | "place"
  | "accept"
  | "decline";

/** Gives the attributes of the form that sends a command. They differ between online and offline play. */
export type Actions = (action: Action) => Readonly<Record<string, string>>;

/** What a player typed, handed back with the reason that it was refused. */
export interface Rejected {
  readonly text: string;
  readonly weapon?: string;
  readonly message: string;
}

export interface BoardProps {
  readonly view: MatchView;
  readonly names: Pair<string>;
  /** A word beside a side's name, such as "away". */
  readonly tags?: Pair<string | undefined>;
  /** What a captain's plate calls them. Offline play has no captains, and so lacks their texts. */
  readonly captainTitles?: Pair<string | undefined>;
  readonly faces?: Pair<FaceId>;
  readonly ratings?: Pair<number | undefined>;
  readonly cosmetics?: Pair<Cosmetics>;
  readonly t: BoardMessages;
  readonly actions: Actions;
  /** Whether the view is one step of a replay. Its phase is then `over`, though it shows the battle. */
  readonly isReplay?: boolean;
  readonly rejected?: Rejected;
  /** Content that is drawn over the sea that the viewer fires at. */
  readonly overlay?: Child;
  /** Hidden fields that go with every shot. */
  readonly shotFields?: Child;
}
