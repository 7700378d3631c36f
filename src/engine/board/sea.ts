import { accept, type Result, refuse } from "../result.ts";
import { type Cell, cellName, pointOf } from "./cell.ts";
import { blankChart, type Chart, type Shot } from "./chart.ts";
import type { Rules } from "./rules.ts";
import { cellsAround, cellsOf, type Fleet, shipAt } from "./ship.ts";
import { areaOf } from "./weapons.ts";

export interface Sea {
  readonly fleet: Fleet;
  readonly chart: Chart;
}

export interface Strike {
  readonly sea: Sea;
  readonly shot: Shot;
}

export interface Strikes {
  readonly sea: Sea;
  readonly shots: readonly Shot[];
}

export type ShotRefusal =
  { readonly reason: "no-such-cell" } | { readonly reason: "already-fired" | "known-clear"; readonly part: string };

export function newSea(rules: Rules, fleet: Fleet): Sea {
  return { fleet, chart: blankChart(rules) };
}

export function isDefeated(sea: Sea): boolean {
  return sea.chart.sunk.length === sea.fleet.length;
}

/** Why the cell cannot be fired at, if it cannot. */
export function shotRefusal({ size }: Rules, { marks }: Chart, cell: Cell): ShotRefusal | undefined {
  const mark = marks[cell];
  if (mark === undefined) return { reason: "no-such-cell" };
  if (mark === "unknown") return undefined;
  return { reason: mark === "clear" ? "known-clear" : "already-fired", part: cellName(cell, size) };
}

/** Fires at a sea. It knows nothing of turns. */
export function strike(rules: Rules, sea: Sea, cell: Cell): Result<Strike, ShotRefusal> {
  const refusal = shotRefusal(rules, sea.chart, cell);
  return refusal ? refuse(refusal) : accept(land(rules, sea, cell));
}

/**
 * Fires at several cells at once. Each is checked against the chart from before the salvo, so a cell that a sinking in
 * this salvo marks as clear counts as a miss and is not refused.
 */
export function strikeAll(rules: Rules, before: Sea, cells: readonly Cell[]): Result<Strikes, ShotRefusal> {
  let sea = before;
  const shots: Shot[] = [];
  for (const [index, cell] of cells.entries()) {
    const refusal = shotRefusal(rules, (cells.indexOf(cell) < index ? sea : before).chart, cell);
    if (refusal) return refuse(refusal);
    const landed = land(rules, sea, cell);
    sea = landed.sea;
    shots.push(landed.shot);
  }
  return accept({ sea, shots });
}

function land({ size, noTouch }: Rules, { fleet, chart }: Sea, cell: Cell): Strike {
  const marks = chart.marks.slice();
  const index = shipAt(fleet, pointOf(cell, size));
  const ship = fleet[index];
  const outcome = ship ? "hit" : "miss";
  marks[cell] = outcome;
  const readings = chart.readings?.map(({ centre, unhit }) => ({
    centre,
    unhit: ship && areaOf("sonar", [centre], size).includes(cell) ? unhit - 1 : unhit,
  }));
  if (!ship || cellsOf(ship, size).some((part) => marks[part] !== "hit")) {
    return { sea: { fleet, chart: { marks, sunk: chart.sunk, readings } }, shot: { cell, outcome } };
  }

  for (const part of cellsOf(ship, size)) marks[part] = "sunk";
  for (const near of noTouch ? cellsAround(ship, size) : []) {
    if (marks[near] === "unknown") marks[near] = "clear";
  }
  const sunk = { index, ship };
  const charted = { marks, sunk: [...chart.sunk, sunk], readings };
  return { sea: { fleet, chart: charted }, shot: { cell, outcome: "sunk", sunk } };
}
