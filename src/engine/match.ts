import type { Cell } from "./cell.ts";
import type { Author, Course, Interruption, MatchResult } from "./course.ts";
import { checkFleet, type FleetRefusal } from "./placement.ts";
import type { Random } from "./random.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import { isDefeated, newSea, type Sea, type ShotRefusal, strike } from "./sea.ts";
import { opponentOf, type Pair, pairOf, type Seat, withSeat } from "./seat.ts";
import type { Fleet, Ship } from "./ship.ts";

export interface Match extends Course {
  readonly seas: Pair<Sea>;
}

interface Fire {
  readonly type: "fire";
  readonly seat: Seat;
  readonly cell: Cell;
  /** How many moves had been made when the shot was aimed, so that a repeated command fires once. */
  readonly turn: number;
  readonly at: number;
  readonly author: Author;
}

export type Command =
  | { readonly type: "begin" }
  | { readonly type: "place"; readonly seat: Seat; readonly ships: readonly Ship[] }
  /** `draw` is a fair coin. It picks who fires first if this makes both sides ready. */
  | { readonly type: "ready"; readonly seat: Seat; readonly draw: Seat }
  | Fire
  | { readonly type: "end"; readonly result: Interruption };

export type Refusal =
  | FleetRefusal
  | ShotRefusal
  | { readonly reason: "not-begun" | "already-begun" | "fleet-locked" | "no-battle-yet" | "match-over" }
  | { readonly reason: "not-your-turn" | "stale" };

/** The fair coin that a `ready` command carries. */
export function drawSeat(random: Random): Seat {
  return random() < 0.5 ? 0 : 1;
}

export function newMatch(rules: Rules, fleets: Pair<Fleet>): Match {
  const seas = pairOf((seat) => newSea(rules, fleets[seat]));
  return { rules, phase: "waiting", seas, ready: [false, false], first: null, turn: null, moves: [], result: null };
}

/** The next match, or why not. A command that asks for what already holds gives back the same object. */
export function apply(match: Match, command: Command): Result<Match, Refusal> {
  if (match.phase === "over") return refuse({ reason: "match-over" });
  switch (command.type) {
    case "begin":
      return match.phase === "waiting" ? accept({ ...match, phase: "placing" }) : refuse({ reason: "already-begun" });
    case "place":
      return place(match, command.seat, command.ships);
    case "ready":
      return ready(match, command.seat, command.draw);
    case "fire":
      return fire(match, command);
    case "end":
      return accept(ended(match, command.result));
  }
}

/** Why the seat cannot move its ships now, if it cannot. */
export function placingRefusal(match: Match, seat: Seat): Refusal | undefined {
  if (match.phase === "over") return { reason: "match-over" };
  if (match.phase === "waiting") return { reason: "not-begun" };
  return match.ready[seat] ? { reason: "fleet-locked" } : undefined;
}

function place(match: Match, seat: Seat, ships: readonly Ship[]): Result<Match, Refusal> {
  const refusal = placingRefusal(match, seat);
  if (refusal) return refuse(refusal);
  const fleet = checkFleet(match.rules, ships);
  if (!fleet.ok) return fleet;
  return accept({ ...match, seas: withSeat(match.seas, seat, newSea(match.rules, fleet.value)) });
}

function ready(match: Match, seat: Seat, draw: Seat): Result<Match, Refusal> {
  if (match.phase === "waiting") return refuse({ reason: "not-begun" });
  if (match.ready[seat]) return accept(match);
  const next = { ...match, ready: withSeat(match.ready, seat, true) };
  return accept(match.ready[opponentOf(seat)] ? { ...next, phase: "battle", first: draw, turn: draw } : next);
}

function fire(match: Match, { seat, cell, turn, at, author }: Fire): Result<Match, Refusal> {
  if (match.phase !== "battle") return refuse({ reason: "no-battle-yet" });
  const opponent = opponentOf(seat);
  // The cell is judged first, so that a double click hears "already fired" and not "too late".
  const struck = strike(match.rules, match.seas[opponent], cell);
  if (!struck.ok) return struck;
  if (turn !== match.moves.length) return refuse({ reason: "stale" });
  if (match.turn !== seat) return refuse({ reason: "not-your-turn" });

  const { sea, shot } = struck.value;
  const next: Match = {
    ...match,
    seas: withSeat(match.seas, opponent, sea),
    moves: [...match.moves, { seat, shots: [shot], at, author }],
    turn: match.rules.fireAgain && shot.outcome !== "miss" ? seat : opponent,
  };
  return accept(isDefeated(sea) ? ended(next, { reason: "sunk", winner: seat }) : next);
}

function ended(match: Match, result: MatchResult): Match {
  return { ...match, phase: "over", turn: null, result };
}
