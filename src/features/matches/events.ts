import type { MatchResult } from "../../engine/match/public-state.ts";
import type { Seat } from "../../engine/match/seat.ts";
import { topic } from "../../platform/events/topic.ts";
import type { MatchKind, Terms } from "./model/terms.ts";

/** Holds enough for a handler to decide whether it takes the event. Anything else is read by the match's id. */
interface MatchEnded {
  readonly matchId: string;
  readonly kind: MatchKind;
  readonly terms: Terms;
  readonly reason: MatchResult["reason"];
}

/** Stored with the change that ends a match, for any reason, even before it began. */
export const MATCH_ENDED = topic<MatchEnded>("match-ended");

/** On the bus: a match has a new version. */
export const MATCH_CHANGED = topic<{ readonly id: string; readonly version: number }>("match-changed");

/** On the bus: a player has left one of their pages. A process that streams to another of them keeps them present. */
export const SEAT_LEFT = topic<{ readonly matchId: string; readonly seat: Seat }>("seat-left");
