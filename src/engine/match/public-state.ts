import type { Cell } from "../board/cell.ts";
import type { Shot } from "../board/chart.ts";
import type { Rules } from "../board/rules.ts";
import type { Weapon } from "../board/weapons.ts";
import type { Pair, Seat } from "./seat.ts";

export type Phase = "waiting" | "placing" | "battle" | "over";
export type Author = "player" | "clock" | "bot";

export interface Move {
  readonly seat: Seat;
  readonly shots: readonly Shot[];
  readonly weapon?: Weapon;
  /** The cells that aimed the weapon, as in an `Attack`. */
  readonly targets?: readonly Cell[];
  /** How many unhit ship cells a sonar found. Its move has no shots. */
  readonly reading?: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly author: Author;
}

/** How a match can end with both fleets afloat. */
export type Interruption =
  | { readonly reason: "left" | "absent" | "ruling"; readonly winner: Seat }
  /** A tournament has ended first, and the side with more hits wins. */
  | { readonly reason: "hits"; readonly winner: Seat | null }
  | { readonly reason: "abandoned" | "cancelled" | "expired"; readonly winner: null };

/** A duel in which both fleets sink in one round is a draw. */
export type MatchResult = Interruption | { readonly reason: "sunk"; readonly winner: Seat | null };

/** The part of a match that everyone may know. The exception is the shots of a running duel, which `viewFor` hides. */
export interface PublicMatchState {
  readonly rules: Rules;
  readonly phase: Phase;
  readonly ready: Pair<boolean>;
  /** Who won the draw to fire first, once the battle has begun. */
  readonly first: Seat | null;
  /** Whose turn it is, in battle only. */
  readonly turn: Seat | null;
  readonly moves: readonly Move[];
  readonly result: MatchResult | null;
}

export function shotsBy({ moves }: Pick<PublicMatchState, "moves">, seat: Seat): Shot[] {
  return moves.flatMap((move) => (move.seat === seat ? move.shots : []));
}

/** The moves that a player chose, without those that the clock made for them. */
export function ownMoves({ moves }: Pick<PublicMatchState, "moves">, seat: Seat): Move[] {
  return moves.filter((move) => move.seat === seat && move.author === "player");
}

export function ownShots(match: Pick<PublicMatchState, "moves">, seat: Seat): Shot[] {
  return ownMoves(match, seat).flatMap(({ shots }) => shots);
}

export interface Tally {
  readonly shots: number;
  readonly hits: number;
  readonly sunk: number;
}

export function tallyOf({ moves }: Pick<PublicMatchState, "moves">, seat: Seat): Tally {
  const shots = shotsBy({ moves }, seat);
  const count = (outcome: Shot["outcome"]): number => shots.filter((shot) => shot.outcome === outcome).length;
  return { shots: shots.length, hits: shots.length - count("miss"), sunk: count("sunk") };
}
