import type { Chart } from "../engine/chart.ts";
import type { Move } from "../engine/course.ts";
import { unwrap } from "../engine/result.ts";
import type { Rules } from "../engine/rules.ts";
import { newSea, type Sea, strike } from "../engine/sea.ts";
import { opponentOf, type Seat } from "../engine/seat.ts";
import type { Fleet } from "../engine/ship.ts";
import type { MatchView } from "../engine/view.ts";

export function fleetOf({ seas }: MatchView, seat: Seat): Fleet {
  const sea = seas[seat];
  if (sea.shown === "chart") throw new RangeError("The match is not over");
  return sea.fleet;
}

export function afterMove(rules: Rules, before: Sea, { shots }: Move): Sea {
  return shots.reduce((sea, { cell }) => unwrap(strike(rules, sea, cell)).sea, before);
}

/** The chart that a seat had before it when a move of a finished match was made. */
export function chartBefore(view: MatchView, seat: Seat, move: number): Chart {
  const own = view.moves.slice(0, move).filter((made) => made.seat === seat);
  const untouched = newSea(view.rules, fleetOf(view, opponentOf(seat)));
  return own.reduce((sea, made) => afterMove(view.rules, sea, made), untouched).chart;
}
