import type { Cell } from "../board/cell.ts";
import { blankChart, type Shot } from "../board/chart.ts";
import type { Rules } from "../board/rules.ts";
import { isDefeated, newSea, type Sea, type ShotRefusal, strike } from "../board/sea.ts";
import type { Fleet } from "../board/ship.ts";
import { accept, type Result, refuse, unwrap } from "../result.ts";
import type { MatchView, SeaView } from "./view.ts";

/** One player firing at one hidden fleet, with no return fire. */
export interface Hunt {
  readonly rules: Rules;
  readonly sea: Sea;
  readonly shots: readonly Shot[];
}

export type HuntRefusal = ShotRefusal | { readonly reason: "stale" | "match-over" };

export function replayHunt(rules: Rules, fleet: Fleet, cells: readonly Cell[]): Hunt {
  const start: Hunt = { rules, sea: newSea(rules, fleet), shots: [] };
  return cells.reduce((hunt, cell, turn) => unwrap(fireInHunt(hunt, cell, turn)), start);
}

/** `turn` is how many shots had been fired when this one was chosen, so that a repeated command fires once. */
export function fireInHunt({ rules, sea, shots }: Hunt, cell: Cell, turn: number): Result<Hunt, HuntRefusal> {
  if (isDefeated(sea)) return refuse({ reason: "match-over" });
  const struck = strike(rules, sea, cell);
  if (!struck.ok) return struck;
  if (turn !== shots.length) return refuse({ reason: "stale" });
  return accept({ rules, sea: struck.value.sea, shots: [...shots, struck.value.shot] });
}

/** The view of a hunt before its first shot, which needs no fleet. */
export function blankHuntView(rules: Rules): MatchView {
  const blank: SeaView = { shown: "chart", chart: blankChart(rules), last: [] };
  const publicState = {
    rules,
    phase: "battle",
    ready: [true, true],
    first: 0,
    turn: 0,
    moves: [],
    result: null,
  } as const;
  return { ...publicState, viewer: 0, seas: [blank, blank] };
}

/** What the hunter may know, in the shape of a match in which only seat 0 ever fires, so that one board draws both. */
export function huntView({ rules, sea, shots }: Hunt): MatchView {
  const blank = blankHuntView(rules);
  const moves = shots.map((shot) => ({ seat: 0, shots: [shot], at: 0, author: "player" }) as const);
  const known = { chart: sea.chart, last: shots.slice(-1).map(({ cell }) => cell) };
  if (!isDefeated(sea)) return { ...blank, moves, seas: [blank.seas[0], { shown: "chart", ...known }] };
  const seas = [blank.seas[0], { shown: "revealed", fleet: sea.fleet, ...known }] as const;
  return { ...blank, moves, seas, phase: "over", turn: null, result: { reason: "sunk", winner: 0 } };
}

/** A fleet being laid out for others to hunt, as its owner sees it. */
export function hidingView(rules: Rules, fleet: Fleet): MatchView {
  const blank = blankHuntView(rules);
  const seas = [{ ...blank.seas[0], shown: "own", fleet }, blank.seas[1]] as const;
  return { ...blank, seas, phase: "placing", ready: [false, true], first: null, turn: null };
}
