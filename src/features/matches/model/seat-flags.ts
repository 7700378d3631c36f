import type { Cell } from "../../../engine/board/cell.ts";

/** What a match did to a player's rating, in whole points. */
export interface RatingNews {
  readonly rating: number;
  readonly change: number;
  /** Why the rating stayed as it was, if the match did not count for this seat. */
  readonly unrated?: "few-shots" | "same-pair" | "barred";
}

/** What the lobby records about a seat. */
export interface LobbyFlags {
  /** Set on a table that was opened while nobody else was playing. */
  readonly alone?: boolean;
  /** Set on a bot match whose player would rather play a person, should one arrive. */
  readonly available?: boolean;
  /** When the question "will you play them?" runs out, or null if it is not being asked. */
  readonly askedUntil?: number | null;
  /** The bot match that waits for this player's return. */
  readonly returnTo?: string;
  /** Set on a match that ended because the operator suspended this seat's player. */
  readonly suspended?: boolean;
  /** Set if the opponent has blocked this seat's player, so that a rematch offer is not shown to them. */
  readonly blocked?: boolean;
  /** Set on an invitation that was turned down. */
  readonly declined?: boolean;
  /** The player's rating as a rated match began. */
  readonly ratingBefore?: number;
}

/** What a finished match brought its player. */
export interface Earnings {
  /** After a fight of the voyage, which of its island's three stars the player holds. */
  readonly stars?: readonly boolean[];
  /** The ids of the medals that the match was the first to earn. */
  readonly medals?: readonly string[];
}

export interface SeatFlags extends LobbyFlags, Earnings {
  readonly auto: boolean;
  /** Whether the others have been told that this seat is away. */
  readonly away: boolean;
  readonly offersRematch: boolean;
  /** Set once a rematch offer has been taken back. Later offers come to no inbox, so they cannot be used to pester. */
  readonly withdrew?: boolean;
  /** How many of the match's versions only moved this seat's ships or targets. */
  readonly edits: number;
  /** The cells that the seat's player has lined up for their next turns. Nobody else may know of them. */
  readonly plan?: readonly Cell[];
  /** The number of the move whose hit cut the seat's last plan short. */
  readonly planStoppedAt?: number;
  /** How far the host of a daily match has come with placing, while the other seat is still empty. */
  readonly early?: "placing" | "ready";
  /** Set as a rated match ends. */
  readonly rating?: RatingNews;
  /** Set as the match is called off because this seat never came. */
  readonly noShow?: boolean;
  /** Set on a table that was opened for this seat after its opponent never came. */
  readonly requeued?: boolean;
}
