import type { BotId } from "../../../bots/bot.ts";
import type { Match } from "../../../engine/match/match.ts";
import type { MatchResult } from "../../../engine/match/public-state.ts";
import { fleetsOf, RECORD_FORMAT, type RecordedMove, replay, resume } from "../../../engine/match/record.ts";
import { pairOf, type Seat } from "../../../engine/match/seat.ts";
import { toStoredRules } from "../../../engine/variants/stored-rules.ts";
import type { Player } from "../../accounts/index.ts";
import { marginOf } from "../model/margin.ts";
import { asOccupant, type Occupant, type OnlineMatch, type SeatState } from "../model/online-match.ts";
import { USUAL_TERMS } from "../model/terms.ts";
import type { matches, seats } from "./tables.ts";

export type MatchRow = typeof matches.$inferSelect;
type SeatRow = typeof seats.$inferSelect;

/** All that is read for one match. */
export interface StoredMatch {
  readonly row: MatchRow;
  readonly seats: readonly { readonly seat: SeatRow; readonly player: Player | null }[];
  readonly moves: readonly RecordedMove[];
}

/** The type checker asks for every column of the table here. */
export function toRow(online: OnlineMatch): MatchRow {
  const { match } = online;
  return {
    id: online.id,
    format: RECORD_FORMAT,
    version: online.version,
    kind: online.kind,
    terms: online.terms,
    code: online.code,
    listed: online.listed,
    clocks: online.clocks,
    flags: online.flags,
    series: online.series,
    nextId: online.nextId,
    deadline: online.deadline,
    createdAt: online.createdAt,
    startedAt: online.startedAt,
    endedAt: online.endedAt,
    rules: toStoredRules(match.rules),
    phase: match.phase,
    fleets: fleetsOf(match),
    ready: match.ready,
    first: match.first,
    aims: match.targets,
    winner: match.result?.winner ?? null,
    reason: match.result?.reason ?? null,
    margin: marginOf(match),
  };
}

/** Replays the moves. Given an earlier state of the battle, `stored` holds only the moves made since. */
export function fromRow({ row, seats, moves }: StoredMatch, earlier?: Match): OnlineMatch {
  const { format, rules, fleets, ready, first, aims, winner, reason, phase: _, margin: __, ...columns } = row;
  const sequel = { moves, aims, result: reason && ({ reason, winner } as MatchResult) };
  const match = earlier
    ? resume(earlier, sequel)
    : replay({ format, rules, fleets, begun: seats.length === 2, ready, first, ...sequel });
  if (!match.ok) throw new Error(`A stored match does not replay: ${match.refusal.reason}`);
  const seatStates = pairOf((seat) => (seats[seat] ? fromSeatRow(seats[seat].seat, seats[seat].player) : null));
  return { ...columns, terms: row.terms ?? USUAL_TERMS[row.kind], match: match.value, seatStates };
}

export function toSeatRow(matchId: string, seat: Seat, { occupant, ...columns }: SeatState): SeatRow {
  return {
    ...columns,
    matchId,
    seat,
    playerId: occupant.kind === "player" ? occupant.id : null,
    bot: occupant.kind === "bot" ? occupant.level : null,
    alias: occupant.kind === "player" && occupant.hasAlias ? occupant.name : null,
    heardAt: columns.seenAt,
  };
}

function fromSeatRow({ bot, seenAt, expectedAt, arrived, dueAt }: SeatRow, player: Player | null): SeatState {
  return { occupant: occupantFrom(bot, player), seenAt, expectedAt, arrived, dueAt };
}

export function occupantFrom(bot: BotId | null, player: Player | null): Occupant {
  if (bot !== null) return { kind: "bot", level: bot };
  return player ? asOccupant(player) : { kind: "deleted" };
}
