import type { Cell } from "../../../engine/board/cell.ts";
import { isOpen } from "../../../engine/board/chart.ts";
import type { PublicMatchState } from "../../../engine/match/public-state.ts";
import { opponentOf, type Seat } from "../../../engine/match/seat.ts";
import { variantOf } from "../../../engine/variants/variants.ts";
import type { OnlineMatch } from "./online-match.ts";
import { isDaily } from "./terms.ts";

// What can be read from a match with a day for each turn.

export const MOST_PLANNED = 5;

/** The player loses when their time runs out in this many turns in a row. */
const MOST_MISSED_TURNS = 3;

/** A salvo's cells are chosen together, so it has no plans. */
export function allowsPlans({ terms, match }: OnlineMatch): boolean {
  return isDaily(terms) && !variantOf(match.rules).marksTargets;
}

/** The seat's plan, without the cells that have closed since it was made. */
export function planOf({ flags, match }: OnlineMatch, seat: Seat): Cell[] {
  return flags[seat].plan?.filter((cell) => isOpen(match.seas[opponentOf(seat)].chart, cell)) ?? [];
}

/** Whether the clock has begun this turn, and a hit has kept it. */
function isClocksTurn({ turn, moves }: PublicMatchState): boolean {
  const last = moves.at(-1);
  return last?.seat === turn && last.author === "clock";
}

/** Whether the turn needs nothing of its player, because their plan or the clock is about to fire. */
export function playsItself(online: OnlineMatch): boolean {
  const { terms, match } = online;
  return isDaily(terms) && match.turn !== null && (isClocksTurn(match) || planOf(online, match.turn).length > 0);
}

/** How many of the seat's turns the clock has played since their own last shot. */
function missedTurns({ moves }: PublicMatchState, seat: Seat): number {
  const since = moves.slice(moves.findLastIndex((move) => move.seat === seat && move.author !== "clock") + 1);
  return since.filter((move, at) => move.seat === seat && since[at - 1]?.seat !== seat).length;
}

/** Whether the seat, whose turn it is, loses if its time runs out. */
export function isLastChance(match: PublicMatchState, seat: Seat): boolean {
  return !isClocksTurn(match) && missedTurns(match, seat) === MOST_MISSED_TURNS - 1;
}

/** Whether a daily match is waiting for this seat to place or to fire. */
export function waitsFor(online: OnlineMatch, seat: Seat): boolean {
  const { terms, match } = online;
  if (!isDaily(terms)) return false;
  return match.phase === "placing" ? !match.ready[seat] : match.turn === seat && !playsItself(online);
}
