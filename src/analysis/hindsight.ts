import { launch } from "../engine/board/launch.ts";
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

export function afterMove(rules: Rules, before: Sea, { shots, weapon, targets = [] }: Move): Sea {
  if (weapon) return unwrap(launch(rules, before, weapon, targets)).sea;
  return unwrap(
    strikeAll(
      rules,
      before,
      shots.map(({ cell }) => cell),
    ),
  ).sea;
}

/**
 * A finished match before its first shot and after each one. It is built from a view, so it cannot be made of a
 * running match, whose view lacks a fleet. Each step stays in the phase `over`, where nothing can be pressed.
 * A sonar fires no shot, so its reading first shows in the next step, or in the last if the match ended there.
 */
export function replaySteps(ended: MatchView): MatchView[] {
  const { rules } = ended;
  // In a hunt, nobody has a fleet on the side that fires.
  let seas: Pair<Sea> = pairOf((seat) =>
    newSea(rules, ended.result && ended.seas[seat].shown === "chart" ? [] : fleetOf(ended, seat)),
  );
  const shown = (last: Pair<readonly number[]>): Pair<SeaView> =>
    pairOf((seat) => ({ ...ended.seas[seat], chart: seas[seat].chart, last: last[seat] }));

  const steps: MatchView[] = [{ ...ended, moves: [], seas: shown([[], []]) }];
  for (const [made, move] of ended.moves.entries()) {
    const target = opponentOf(move.seat);
    const before = seas[target];
    if (move.weapon === "sonar") seas = withSeat(seas, target, afterMove(rules, before, move));
    const cells = move.shots.map(({ cell }) => cell);
    for (const index of cells.keys()) {
      const landed = cells.slice(0, index + 1);
      seas = withSeat(seas, target, unwrap(strikeAll(rules, before, landed)).sea);
      const moves = [...ended.moves.slice(0, made), { ...move, shots: move.shots.slice(0, index + 1) }];
      steps.push({ ...ended, moves, seas: shown(pairOf((seat) => (seat === target ? landed.slice(-1) : []))) });
    }
  }
  const last = steps.at(-1);
  if (!last || ended.moves.at(-1)?.weapon !== "sonar") return steps;
  return [...steps.slice(0, -1), { ...ended, seas: shown(pairOf((seat) => last.seas[seat].last)) }];
}
