import type { Cell } from "../board/cell.ts";
import { fleetText } from "../board/ship.ts";
import type { Attack } from "../board/weapons.ts";
import { type NotationRefusal, parseFleet } from "../notation/notation.ts";
import { accept, type Result, refuse } from "../result.ts";
import { fromStoredRules, type StoredRules, toStoredRules } from "../variants/stored-rules.ts";
import { VARIANTS, variantOf } from "../variants/variants.ts";
import { apply, type Command, type Match, newMatch, type Refusal } from "./match.ts";
import type { Author, MatchResult, Move } from "./public-state.ts";
import { type Pair, pairOf, SEATS, type Seat } from "./seat.ts";

export const RECORD_FORMAT = 1;

export interface RecordedMove extends Attack {
  readonly seat: Seat;
  readonly at: number;
  readonly author: Author;
}

/** All that is kept of a match. Outcomes, charts and the turn follow from it. */
export interface MatchRecord {
  readonly format: number;
  readonly rules: StoredRules;
  readonly fleets: Pair<string>;
  /** Whether placing ever began. */
  readonly begun: boolean;
  readonly ready: Pair<boolean>;
  readonly first: Seat | null;
  readonly moves: readonly RecordedMove[];
  /** The targets marked in the current turn. The field's name is part of the stored format. */
  readonly aims?: readonly Cell[];
  readonly result: MatchResult | null;
}

export type RecordRefusal = Refusal | NotationRefusal | { readonly reason: "newer-format" };

export function recordOf(match: Match): MatchRecord {
  const { rules, ready, first, targets, result } = match;
  const fleets = fleetsOf(match);
  const begun = variantOf(rules).hasPlacing ? match.phase !== "waiting" : first !== null;
  const moves = match.moves.map(recordedMove);
  return {
    format: RECORD_FORMAT,
    rules: toStoredRules(rules),
    fleets,
    begun,
    ready,
    first,
    moves,
    aims: targets,
    result,
  };
}

export function fleetsOf({ seas }: Match): Pair<string> {
  return pairOf((seat) => fleetText(seas[seat].fleet));
}

export function recordedMove({ seat, shots, weapon, targets, at, author }: Move): RecordedMove {
  return { seat, weapon, cells: targets ?? shots.map((shot) => shot.cell), at, author };
}

export function replay(record: MatchRecord): Result<Match, RecordRefusal> {
  if (record.format > RECORD_FORMAT) return refuse({ reason: "newer-format" });
  const rules = fromStoredRules(record.rules);
  if (!VARIANTS.some((id) => id === rules.variant)) return refuse({ reason: "newer-format" });
  const [one, other] = pairOf((seat) => parseFleet(record.fleets[seat], rules));
  if (!one.ok) return one;
  if (!other.ok) return other;

  const opened = applyAll(newMatch(rules, [one.value, other.value]), openingOf(record));
  return opened.ok ? resume(opened.value, record) : opened;
}

/** What a record holds beyond some point in its battle. */
export type Sequel = Pick<MatchRecord, "moves" | "aims" | "result">;

/** Continues a battle by applying the moves, targets and result that were recorded since. */
export function resume(match: Match, sequel: Sequel): Result<Match, Refusal> {
  const moved = applyAll(match, sequelOf(sequel, match.moves.length));
  if (!moved.ok || moved.value.turn === null || !variantOf(match.rules).marksTargets) return moved;
  const { turn: seat, moves } = moved.value;
  return apply(moved.value, { type: "target", seat, cells: sequel.aims ?? [], turn: moves.length });
}

function applyAll(start: Match, commands: Iterable<Command>): Result<Match, Refusal> {
  let match = start;
  for (const command of commands) {
    const next = apply(match, command);
    if (!next.ok) return next;
    match = next.value;
  }
  return accept(match);
}

function* openingOf({ begun, ready, first }: MatchRecord): Generator<Command> {
  if (begun) yield { type: "begin", draw: first ?? 0 };
  for (const seat of SEATS) {
    if (ready[seat]) yield { type: "ready", seat, draw: first ?? seat };
  }
}

function* sequelOf({ moves, result }: Sequel, made: number): Generator<Command> {
  for (const [index, move] of moves.entries()) {
    yield { ...move, type: "fire", turn: made + index };
  }
  if (result && result.reason !== "sunk") yield { type: "end", result };
}
