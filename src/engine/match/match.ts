import type { Cell } from "../board/cell.ts";
import { keepsTurn } from "../board/chart.ts";
import { type LaunchRefusal, launch } from "../board/launch.ts";
import { checkFleet, type FleetRefusal } from "../board/placement.ts";
import type { Rules } from "../board/rules.ts";
import { newSea, type Sea, shotRefusal, strikeAll } from "../board/sea.ts";
import type { Fleet, Ship } from "../board/ship.ts";
import type { Attack, Weapon } from "../board/weapons.ts";
import type { Random } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import { variantOf } from "../variants/variants.ts";
import { type WeaponRefusal, weaponRefusal } from "./charges.ts";
import type { Author, Interruption, MatchResult, Move, PublicMatchState } from "./public-state.ts";
import { opponentOf, type Pair, pairOf, type Seat, withSeat } from "./seat.ts";
import { shotsInTurn } from "./turn.ts";

export interface Match extends PublicMatchState {
  readonly seas: Pair<Sea>;
  /** The cells that have been marked in this turn, and not yet fired at. */
  readonly targets: readonly Cell[];
}

interface Targeting {
  readonly seat: Seat;
  readonly cells: readonly Cell[];
  /** How many moves had been made when the cells were chosen, so that a repeated command fires once. */
  readonly turn: number;
}

interface Fire extends Targeting, Attack {
  readonly type: "fire";
  readonly at: number;
  readonly author: Author;
}

export type Command =
  /** `draw` picks who fires first in a variant that has no placing. */
  | { readonly type: "begin"; readonly draw?: Seat }
  | { readonly type: "place"; readonly seat: Seat; readonly ships: readonly Ship[] }
  /** `draw` is a fair coin. It picks who fires first if this makes both sides ready. */
  | { readonly type: "ready"; readonly seat: Seat; readonly draw: Seat }
  /** The cells replace the targets marked so far. */
  | ({ readonly type: "target" } & Targeting)
  | Fire
  | { readonly type: "end"; readonly result: Interruption };

export type Refusal =
  | FleetRefusal
  | LaunchRefusal
  | WeaponRefusal
  | { readonly reason: "not-begun" | "already-begun" | "fleet-locked" | "no-battle-yet" | "match-over" }
  | { readonly reason: "not-your-turn" | "stale" }
  | { readonly reason: "too-few-shots" | "too-many-shots"; readonly given: number; readonly needed: number };

const NO_TARGETS: readonly Cell[] = [];

/** The fair coin that a `ready` or `begin` command carries. */
export function drawSeat(random: Random): Seat {
  return random() < 0.5 ? 0 : 1;
}

export function newMatch(rules: Rules, fleets: Pair<Fleet>): Match {
  const seas = pairOf((seat) => newSea(rules, fleets[seat]));
  const publicState = { first: null, turn: null, moves: [], result: null };
  return { rules, phase: "waiting", seas, targets: NO_TARGETS, ready: [false, false], ...publicState };
}

/** The next match, or why not. A command that asks for what already holds gives back the same object. */
export function apply(match: Match, command: Command): Result<Match, Refusal> {
  if (match.phase === "over") return refuse({ reason: "match-over" });
  switch (command.type) {
    case "begin":
      return begin(match, command.draw ?? 0);
    case "place":
      return place(match, command.seat, command.ships);
    case "ready":
      return ready(match, command.seat, command.draw);
    case "target":
      return target(match, command);
    case "fire":
      return command.weapon ? useWeapon(match, command, command.weapon) : fire(match, command);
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

function begin(match: Match, draw: Seat): Result<Match, Refusal> {
  if (match.phase !== "waiting") return refuse({ reason: "already-begun" });
  if (variantOf(match.rules).hasPlacing) return accept({ ...match, phase: "placing" });
  return accept({ ...match, phase: "battle", ready: [true, true], first: draw, turn: draw });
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

function targetingRefusal(match: Match, { seat, cells, turn }: Targeting): Refusal | undefined {
  if (match.phase !== "battle") return { reason: "no-battle-yet" };
  // The cells are checked before the turn, so that a double click is refused as "already-fired" and not as "stale".
  for (const cell of cells) {
    const refusal = shotRefusal(match.rules, match.seas[opponentOf(seat)].chart, cell);
    if (refusal) return refusal;
  }
  if (turn !== match.moves.length) return { reason: "stale" };
  if (match.turn !== seat) return { reason: "not-your-turn" };
  const needed = shotsInTurn(match, seat);
  return cells.length > needed ? { reason: "too-many-shots", given: cells.length, needed } : undefined;
}

function target(match: Match, command: Targeting): Result<Match, Refusal> {
  const refusal = targetingRefusal(match, command);
  return refusal ? refuse(refusal) : accept({ ...match, targets: [...new Set(command.cells)] });
}

function fire(match: Match, command: Fire): Result<Match, Refusal> {
  const refusal = targetingRefusal(match, command);
  if (refusal) return refuse(refusal);
  const { seat, cells, at, author } = command;
  const needed = shotsInTurn(match, seat);
  if (cells.length < needed) return refuse({ reason: "too-few-shots", given: cells.length, needed });
  const struck = strikeAll(match.rules, match.seas[opponentOf(seat)], cells);
  if (!struck.ok) return struck;
  const { sea, shots } = struck.value;
  return accept(moved(match, sea, { seat, shots, at, author }));
}

function useWeapon(match: Match, command: Fire, weapon: Weapon): Result<Match, Refusal> {
  const { seat, cells, at, author } = command;
  // A weapon may be aimed at a cell that is not open, so only the turn is checked here.
  const refusal = targetingRefusal(match, { ...command, cells: [] }) ?? weaponRefusal(match, seat, weapon);
  if (refusal) return refuse(refusal);
  const launched = launch(match.rules, match.seas[opponentOf(seat)], weapon, cells);
  if (!launched.ok) return launched;
  const { sea, ...outcome } = launched.value;
  return accept(moved(match, sea, { seat, weapon, targets: cells, ...outcome, at, author }));
}

function moved(match: Match, enemySea: Sea, move: Move): Match {
  const { seat } = move;
  const opponent = opponentOf(seat);
  const next: Match = {
    ...match,
    seas: withSeat(match.seas, opponent, enemySea),
    targets: NO_TARGETS,
    moves: [...match.moves, move],
    turn: keepsTurn(match.rules, move.shots) ? seat : opponent,
  };
  const result = variantOf(match.rules).resultAfter(next, seat);
  return result ? ended(next, result) : next;
}

function ended(match: Match, result: MatchResult): Match {
  return { ...match, phase: "over", turn: null, targets: NO_TARGETS, result };
}
