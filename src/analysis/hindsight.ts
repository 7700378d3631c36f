import type { Cell } from "../engine/board/cell.ts";
import type { Rules } from "../engine/board/rules.ts";
import { newSea, type Sea, strikeAll } from "../engine/board/sea.ts";
import type { Fleet } from "../engine/board/ship.ts";
import type { Move } from "../engine/match/public-state.ts";
import { opponentOf, type Pair, pairOf, type Seat, withSeat } from "../engine/match/seat.ts";
import type { MatchView, SeaView } from "../engine/match/view.ts";
import { unwrap } from "../engine/result.ts";

export function fleetOf({ seas }: MatchView, seat: Seat): Fleet {
  const sea = seas[seat];
  if (sea.shown === "chart") throw new RangeError("The match is not over");
  return sea.fleet;
}

export function afterMove(rules: Rules, before: Sea, { shots }: Move): Sea {
  return unwrap(
    strikeAll(
      rules,
      before,
      shots.map(({ cell }) => cell),
    ),
  ).sea;
}

/**
 * The seas as the shooter knew them at each step of a review: step 0 is before the first shot, and each later one has
 * that shot's cell framed, with its outcome still unknown.
 */
export function reviewSteps(view: MatchView): Pair<SeaView>[] {
  let seas = pairOf((seat) => newSea(view.rules, fleetOf(view, seat)));
  const step = (target?: Seat, last: readonly Cell[] = []): Pair<SeaView> =>
    pairOf((seat) => ({ shown: "chart", chart: seas[seat].chart, last: seat === target ? last : [] }));
  const steps = [step()];
  for (const move of view.moves) {
    const target = opponentOf(move.seat);
    steps.push(...move.shots.map(({ cell }) => step(target, [cell])));
    seas = withSeat(seas, target, afterMove(view.rules, seas[target], move));
  }
  return steps;
}
