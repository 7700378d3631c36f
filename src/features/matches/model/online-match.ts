import type { BotId } from "../../../bots/bot.ts";
import type { Match } from "../../../engine/match/match.ts";
import { opponentOf, type Pair, SEATS, type Seat, type Viewer, withSeat } from "../../../engine/match/seat.ts";
import { crestOf, type Player } from "../../accounts/index.ts";
import type { SeatFlags } from "./seat-flags.ts";
import type { MatchKind, Terms } from "./terms.ts";

export { CAPTAIN_IDS, ONLINE_LEVELS } from "../../../bots/bot.ts";

export interface Clocks {
  readonly placementSeconds: number;
  readonly shotSeconds: number;
  readonly absenceSeconds: number;
}

type PlayerOccupant = { readonly kind: "player"; readonly crest: number; readonly hasAlias?: true } & Player;

export type Occupant = PlayerOccupant | { readonly kind: "bot"; readonly level: BotId } | { readonly kind: "deleted" };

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
export function asOccupant({ id, name, equippedIds, isBot }: Player): PlayerOccupant {
  return { kind: "player", id, name, equippedIds, crest: crestOf(id), ...(isBot && { isBot }) };
}

/** Seats a player under a name that holds in this match alone. */
export function underAlias(player: Player, alias: string): Occupant {
  return { ...asOccupant(player), name: alias, hasAlias: true };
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

export function viewerOf(online: OnlineMatch, playerId: string | undefined): Viewer {
  if (playerId === undefined) return "spectator";
  return SEATS.find((seat) => playerIdAt(online, seat) === playerId) ?? "spectator";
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

export function hadNoShow({ flags }: OnlineMatch): boolean {
  return flags.some(({ noShow }) => noShow);
}

/** Returns the match that this viewer is sent to next. A no-show is not sent after the player who waited. */
export function nextIdFor({ nextId, flags }: OnlineMatch, viewer: Viewer): string | null {
  return viewer !== "spectator" && flags[viewer].noShow ? null : nextId;
}

/** Whether the match is a table that waits for a stranger. It stays open only while its player is present. */
export function isOpenTable({ terms, match }: OnlineMatch): boolean {
  return terms.starts === "when-full" && match.phase === "waiting";
}

/** Whether the match is a table that nobody may join, because its player has left the page. */
export function isPausedTable(online: OnlineMatch, now: number): boolean {
  return isOpenTable(online) && (online.seatStates[0]?.expectedAt ?? 0) <= now;
}
