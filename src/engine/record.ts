import type { Cell } from "./cell.ts";
import type { Author, MatchResult, Move } from "./course.ts";
import { apply, type Command, type Match, newMatch, type Refusal } from "./match.ts";
import { type NotationRefusal, parseFleet } from "./notation.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import { type Pair, pairOf, SEATS, type Seat } from "./seat.ts";
import { fleetText } from "./ship.ts";

export const RECORD_FORMAT = 1;

export interface RecordedMove {
  readonly seat: Seat;
  readonly cells: readonly Cell[];
  readonly at: number;
  readonly author: Author;
}

/** All that is kept of a match. Outcomes, charts and the turn follow from it. */
export interface MatchRecord {
  readonly format: number;
  readonly rules: Rules;
  readonly fleets: Pair<string>;
  /** Whether placing ever began. */
  readonly begun: boolean;
  readonly ready: Pair<boolean>;
  readonly first: Seat | null;
  readonly moves: readonly RecordedMove[];
  readonly result: MatchResult | null;
}

export type RecordRefusal = Refusal | NotationRefusal | { readonly reason: "newer-format" };

export function recordOf(match: Match): MatchRecord {
  const { rules, ready, first, result } = match;
  const fleets = fleetsOf(match);
  const begun = match.phase !== "waiting";
  return { format: RECORD_FORMAT, rules, fleets, begun, ready, first, moves: match.moves.map(recordedMove), result };
}

export function fleetsOf({ seas }: Match): Pair<string> {
  return pairOf((seat) => fleetText(seas[seat].fleet));
}

export function recordedMove({ seat, shots, at, author }: Move): RecordedMove {
  return { seat, cells: shots.map((shot) => shot.cell), at, author };
}

export function replay(record: MatchRecord): Result<Match, RecordRefusal> {
  if (record.format > RECORD_FORMAT) return refuse({ reason: "newer-format" });
  const [one, other] = pairOf((seat) => parseFleet(record.fleets[seat], record.rules));
  if (!one.ok) return one;
  if (!other.ok) return other;

  return applyAll(newMatch(record.rules, [one.value, other.value]), [...openingOf(record), ...sequelOf(record, 0)]);
}

/** What a record holds beyond some point in its battle. */
export type Sequel = Pick<MatchRecord, "moves" | "result">;

/** Carries a battle on with the moves made since. */
export function resume(match: Match, sequel: Sequel): Result<Match, Refusal> {
  return applyAll(match, sequelOf(sequel, match.moves.length));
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
  if (begun) yield { type: "begin" };
  for (const seat of SEATS) {
    if (ready[seat]) yield { type: "ready", seat, draw: first ?? seat };
  }
}

function* sequelOf({ moves, result }: Sequel, made: number): Generator<Command> {
  for (const [index, { seat, cells, at, author }] of moves.entries()) {
    for (const cell of cells) yield { type: "fire", seat, cell, turn: made + index, at, author };
  }
  if (result && result.reason !== "sunk") yield { type: "end", result };
}
