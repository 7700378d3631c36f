import type { BotId } from "../../../bots/bot.ts";
import type { Cell } from "../../../engine/board/cell.ts";
import type { Match } from "../../../engine/match/match.ts";
import { opponentOf, type Pair, SEATS, type Seat, type Viewer, withSeat } from "../../../engine/match/seat.ts";
import { crestOf, type Player } from "../../accounts/index.ts";
import type { MatchKind, Terms } from "./terms.ts";

export { CAPTAIN_IDS, ONLINE_LEVELS } from "../../../bots/bot.ts";

export interface Clocks {
  readonly placementSeconds: number;
  readonly shotSeconds: number;
  readonly absenceSeconds: number;
}

export type Occupant =
  | ({ readonly kind: "player"; readonly crest: number; readonly hasAlias?: true } & Player)
  | { readonly kind: "bot"; readonly level: BotId }
  | { readonly kind: "deleted" };

/** When a seat's player was last present. It is stored apart from the match, and changes no version. */
export interface LastSeen {
  readonly seenAt: number;
  /** The time by which the player's page should next show that it is there. */
  readonly expectedAt: number;
  /** Whether the player has seen both seats taken. Once the clocks run, a hidden tab's request counts too. */
  readonly arrived: boolean;
}

export interface SeatState extends LastSeen {
  readonly occupant: Occupant;
  /** When the sweep must next check this seat's presence. */
  readonly dueAt: number | null;
}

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

/** A match as the server keeps it: the engine's match, with who sits at it and its clocks. */
export interface OnlineMatch {
  readonly id: string;
  /** Counts every write. Viewers get `versionFor`, never this. */
  readonly version: number;
  readonly kind: MatchKind;
  readonly terms: Terms;
  readonly code: string | null;
  /** Whether the match may appear in public lists. Its link admits spectators either way. */
  readonly listed: boolean;
  readonly clocks: Clocks;
  readonly match: Match;
  readonly seatStates: Pair<SeatState | null>;
  readonly flags: Pair<SeatFlags>;
  /** Matches won by each seat before this one, in a run of rematches. */
  readonly series: Pair<number>;
  /** Where the players went from here: the rematch, or the table or room that took this one's place. */
  readonly nextId: string | null;
  /** When the clock acts next. Before the clocks start, it is when a room expires, or when a table offers a bot. */
  readonly deadline: number | null;
  readonly createdAt: number;
  /** When the clocks started. */
  readonly startedAt: number | null;
  readonly endedAt: number | null;
}

/** Copies only the fields that a match may hold, since the object may be a whole account. */
export function asOccupant({ id, name, equippedIds, isBot }: Player): Occupant {
  return { kind: "player", id, name, equippedIds, crest: crestOf(id), ...(isBot && { isBot }) };
}

/** Seats a player under a name that holds in this match alone. */
export function underAlias(player: Player, alias: string): Occupant {
  return {
    kind: "player",
    id: player.id,
    name: alias,
    hasAlias: true,
    equippedIds: player.equippedIds,
    crest: crestOf(player.id),
    ...(player.isBot && { isBot: true }),
  };
}

/** Undefined for an empty seat, a bot or a deleted player. */
export function playerIdAt({ seatStates }: OnlineMatch, seat: Seat): string | undefined {
  const occupant = seatStates[seat]?.occupant;
  return occupant?.kind === "player" ? occupant.id : undefined;
}

/** The seats that programmers' bots hold. */
export function programSeats({ seatStates }: OnlineMatch): Seat[] {
  return SEATS.filter((seat) => {
    const occupant = seatStates[seat]?.occupant;
    return occupant?.kind === "player" && occupant.isBot;
  });
}

export function viewerOf({ seatStates }: OnlineMatch, playerId: string | undefined): Viewer {
  const holds = (seat: Seat): boolean => {
    const occupant = seatStates[seat]?.occupant;
    return occupant?.kind === "player" && occupant.id === playerId;
  };
  return SEATS.find(holds) ?? "spectator";
}

/** Whether the match is full, but the seat's opponent has yet to see it. */
export function awaitsOpponent({ match, startedAt, seatStates }: OnlineMatch, seat: Seat): boolean {
  const opponent = opponentOf(seat);
  if (match.phase === "over" || startedAt !== null || seatStates[opponent]?.arrived !== false) return false;
  return match.moves.every((move) => move.seat !== opponent);
}

/** The bot whose turn it is, if it is a bot's. */
export function botToFire({ match: { turn }, seatStates }: OnlineMatch): { seat: Seat; level: BotId } | undefined {
  const occupant = turn === null ? undefined : seatStates[turn]?.occupant;
  return turn !== null && occupant?.kind === "bot" ? { seat: turn, level: occupant.level } : undefined;
}

export function withFlags(online: OnlineMatch, seat: Seat, flags: Partial<SeatFlags>): OnlineMatch {
  const earlier = online.flags[seat];
  if (Object.entries(flags).every(([name, value]) => earlier[name as keyof SeatFlags] === value)) return online;
  return { ...online, flags: withSeat(online.flags, seat, { ...earlier, ...flags }) };
}

/** Returns the series' score with this match's result included. */
export function seriesAfter({ series, match }: OnlineMatch): Pair<number> {
  const winner = match.result?.winner ?? null;
  return winner === null ? series : withSeat(series, winner, series[winner] + 1);
}

export function hadNoShow({ flags }: OnlineMatch): boolean {
  return flags.some(({ noShow }) => noShow);
}

/** Returns the match that this viewer is sent to next. A no-show is not sent after the player who waited. */
export function nextIdFor({ nextId, flags }: OnlineMatch, viewer: Viewer): string | null {
  return viewer !== "spectator" && flags[viewer].noShow ? null : nextId;
}

/** Whether a rematch can follow. A tournament and the voyage each decide for themselves which match comes next. */
export function allowsRematch(online: OnlineMatch): boolean {
  if (online.terms.refereed || online.kind === "voyage") return false;
  return SEATS.every((seat) => {
    const occupant = online.seatStates[seat]?.occupant;
    const { noShow, suspended } = online.flags[seat];
    return occupant?.kind === "player" ? !(occupant.isBot || noShow || suspended) : occupant?.kind === "bot";
  });
}

/** Whether two people could still agree to play this finished match again. */
export function mayBeRematched(online: OnlineMatch): boolean {
  return online.nextId === null && allowsRematch(online) && SEATS.every((seat) => playerIdAt(online, seat));
}

export function hasOpenOffer({ flags, nextId }: OnlineMatch): boolean {
  return nextId === null && flags.some(({ offersRematch }) => offersRematch);
}

/** Whether the match is a table that waits for a stranger. It stays open only while its player is present. */
export function isOpenTable({ terms, match }: OnlineMatch): boolean {
  return terms.starts === "when-full" && match.phase === "waiting";
}

/** Whether the match is a table that nobody may join, because its player has left the page. */
export function isPausedTable(online: OnlineMatch, now: number): boolean {
  return isOpenTable(online) && (online.seatStates[0]?.expectedAt ?? 0) <= now;
}
