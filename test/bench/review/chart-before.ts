import { afterMove, fleetOf } from "../../../src/analysis/hindsight.ts";
import type { Chart } from "../../../src/engine/board/chart.ts";
import { newSea } from "../../../src/engine/board/sea.ts";
import { opponentOf, type Seat } from "../../../src/engine/match/seat.ts";
import type { MatchView } from "../../../src/engine/match/view.ts";

/** The chart that a seat saw just before the given move of a finished match. */
export function chartBefore(view: MatchView, seat: Seat, move: number): Chart {
  const own = view.moves.slice(0, move).filter((made) => made.seat === seat);
  const untouched = newSea(view.rules, fleetOf(view, opponentOf(seat)));
  return own.reduce((sea, made) => afterMove(view.rules, sea, made), untouched).chart;
}
