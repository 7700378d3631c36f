import { lengthOf, type Position, shipOf } from "../bots/position.ts";
import { HIT_WEIGHT, squareWeight } from "../bots/professional.ts";
import { hitsUnder, positionsOf, type Survey } from "../bots/survey.ts";
import { type Cell, cellAt, isOnSea, pointOf } from "../engine/board/cell.ts";
import type { Chart } from "../engine/board/chart.ts";
import { cellsAround, cellsOf } from "../engine/board/ship.ts";
import { below, type Random } from "../engine/random.ts";

/** Added to the count of a closed cell, so that it is never the highest. */
const CLOSED = -1e15;

/** Hunts the rest of a layout that fits the chart, and gives the number of misses on the way. */
export type Playout = (layout: readonly Position[], random: Random) => number;

/**
 * Plays by Professional's method, fast enough for hundreds of endings for every shot of a match. The counts are kept
 * from shot to shot, and only those that a shot changes are updated. A sonar's readings set the first counts, and are
 * not followed after that.
 */
export function playoutsFrom(chart: Chart, survey: Survey): Playout {
  const { size, noTouch, groups } = survey;
  const positions = groups.flatMap(positionsOf);
  const numbers = new Map(positions.map((position, at) => [position, at]));
  const cells = positions.map((position) => cellsOf(shipOf(position, size), size));
  const through = chart.marks.map((): number[] => []);
  const ofLength = new Map(groups.map(({ length }): [number, number[]] => [length, []]));
  positions.forEach((position, at) => {
    ofLength.get(lengthOf(position))?.push(at);
    for (const cell of cells[at] ?? []) through[cell]?.push(at);
  });
  const corners = chart.marks.map((_, cell) => (noTouch ? cornersOf(cell, size) : []));
  const borders: Cell[][] = [];

  const weights = new Float64Array(positions.length);
  const counts = Float64Array.from(chart.marks, (mark) => (mark === "unknown" ? 0 : CLOSED));
  const unhit = Int8Array.from(positions, (position) => lengthOf(position) - hitsUnder(survey, position));
  const afloat = new Int8Array(size + 1);
  const owners = new Int16Array(counts.length);

  function reweigh(at: number, weight: number): void {
    const change = weight - (weights[at] ?? 0);
    if (change === 0) return;
    weights[at] = weight;
    for (const cell of cells[at] ?? []) counts[cell] = (counts[cell] ?? 0) + change;
  }

  function ruleOut(cell: Cell): void {
    for (const at of through[cell] ?? []) reweigh(at, 0);
  }

  function hit(cell: Cell): void {
    for (const at of through[cell] ?? []) {
      unhit[at] = (unhit[at] ?? 0) - 1;
      reweigh(at, unhit[at] === 0 ? 0 : (weights[at] ?? 0) * HIT_WEIGHT);
    }
    corners[cell]?.forEach(ruleOut);
  }

  function sink(sunk: number): void {
    const ship = shipOf(positions[sunk] ?? 0, size);
    borders[sunk] ??= noTouch ? cellsAround(ship, size) : [];
    cells[sunk]?.forEach(ruleOut);
    borders[sunk].forEach(ruleOut);
    const ships = afloat[ship.length] ?? 1;
    afloat[ship.length] = ships - 1;
    for (const at of ofLength.get(ship.length) ?? []) reweigh(at, ((weights[at] ?? 0) / ships) * (ships - 1));
  }

  for (const { length, ships } of groups) {
    afloat[length] = ships;
    for (const at of ofLength.get(length) ?? []) {
      reweigh(at, ships * HIT_WEIGHT ** (length - (unhit[at] ?? 0)) * squareWeight(survey, positions[at] ?? 0));
    }
  }
  const restores = [weights, counts, unhit, afloat].map((array) => {
    const start = array.slice();
    return () => array.set(start);
  });

  return (layout, random) => {
    for (const restore of restores) restore();
    owners.fill(-1);
    for (const position of layout) {
      const at = numbers.get(position) ?? 0;
      for (const cell of cells[at] ?? []) owners[cell] = at;
    }
    let misses = 0;
    for (let left = layout.length; left > 0; ) {
      const cell = highest(counts, below(counts.length, random));
      const owner = owners[cell] ?? -1;
      counts[cell] = (counts[cell] ?? 0) + CLOSED;
      if (owner < 0) {
        misses++;
        ruleOut(cell);
      } else if (unhit[owner] === 1) {
        left--;
        sink(owner);
      } else {
        hit(cell);
      }
    }
    return misses;
  };
}

/** Finds the cell with the highest count. A tie goes to the first cell at or after `start`, wrapping around. */
function highest(counts: Float64Array, start: number): Cell {
  let best = 0;
  let most = -Infinity;
  for (let cell = 0; cell < counts.length; cell++) {
    const count = counts[cell] ?? 0;
    if (count > most || (count === most && best < start && cell >= start)) {
      best = cell;
      most = count;
    }
  }
  return best;
}

function cornersOf(cell: Cell, size: number): Cell[] {
  const { column, row } = pointOf(cell, size);
  return [-1, 1]
    .flatMap((across) => [-1, 1].map((down) => ({ column: column + across, row: row + down })))
    .filter((point) => isOnSea(point, size))
    .map((point) => cellAt(point, size));
}
