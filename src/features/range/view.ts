import type { Cell } from "../../engine/board/cell.ts";
import type { Outcome } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { cellsAround, cellsOf } from "../../engine/board/ship.ts";
import { type Run, scoresOf, unfinishedOf } from "./run.ts";

interface Landing {
  readonly hunt: number;
  readonly cell: Cell;
  readonly outcome: Outcome;
  /** The cells of the ship that this shot sank, and the clear cells around it. */
  readonly sunk: readonly Cell[];
  readonly clear: readonly Cell[];
}

/** All that a bot may know of its run. It holds no ship that is afloat. */
export interface RunView {
  readonly id: string;
  readonly rules: Rules;
  readonly move: number;
  readonly unfinished: readonly number[];
  /** What the last move's shots did. */
  readonly landings: readonly Landing[];
  /** Set once every fleet is sunk. */
  readonly mean: number | undefined;
}

export function runViewOf(id: string, rules: Rules, run: Run): RunView {
  const unfinished = unfinishedOf(run);
  const landings = run.hunts.flatMap(({ sea, shots }, hunt): Landing[] => {
    const shot = shots[run.move - 1];
    if (!shot) return [];
    const ship = shot.outcome === "sunk" ? shot.sunk.ship : undefined;
    const clear = ship ? cellsAround(ship, rules.size).filter((cell) => sea.chart.marks[cell] === "clear") : [];
    return [{ hunt, cell: shot.cell, outcome: shot.outcome, sunk: ship ? cellsOf(ship, rules.size) : [], clear }];
  });
  const mean = unfinished.length > 0 ? undefined : scoresOf(run).reduce((sum, score) => sum + score) / run.hunts.length;
  return { id, rules, move: run.move, unfinished, landings, mean };
}
