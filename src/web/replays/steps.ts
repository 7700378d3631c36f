import { fleetOf } from "../../analysis/hindsight.ts";
import { newSea, type Sea, strikeAll } from "../../engine/board/sea.ts";
import { opponentOf, type Pair, pairOf, withSeat } from "../../engine/match/seat.ts";
import type { MatchView, SeaView } from "../../engine/match/view.ts";
import { unwrap } from "../../engine/result.ts";

/**
 * A finished match before its first shot and after each one. It is built from a view, so it cannot be made of a
 * running match, whose view lacks a fleet. Each step stays in the phase `over`, where nothing can be pressed.
 */
export function replaySteps(ended: MatchView): MatchView[] {
  const { rules } = ended;
  let seas: Pair<Sea> = pairOf((seat) => newSea(rules, fleetOf(ended, seat)));
  const shown = (last: Pair<readonly number[]>): Pair<SeaView> =>
    pairOf((seat) => ({ ...ended.seas[seat], chart: seas[seat].chart, last: last[seat] }));

  const steps: MatchView[] = [{ ...ended, moves: [], seas: shown([[], []]) }];
  for (const [made, move] of ended.moves.entries()) {
    const target = opponentOf(move.seat);
    const before = seas[target];
    const cells = move.shots.map(({ cell }) => cell);
    for (const index of cells.keys()) {
      const landed = cells.slice(0, index + 1);
      seas = withSeat(seas, target, unwrap(strikeAll(rules, before, landed)).sea);
      const moves = [...ended.moves.slice(0, made), { ...move, shots: move.shots.slice(0, index + 1) }];
      steps.push({ ...ended, moves, seas: shown(pairOf((seat) => (seat === target ? landed.slice(-1) : []))) });
    }
  }
  return steps;
}
