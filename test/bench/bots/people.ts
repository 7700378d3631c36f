import { everyShip } from "../../../src/bots/admiral/ships.ts";
import { pointOf } from "../../../src/engine/board/cell.ts";
import { clashes } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { cellsOf, type Fleet, type Ship } from "../../../src/engine/board/ship.ts";
import { pick, type Random } from "../../../src/engine/random.ts";

/**
 * A weight for each cell of the classic sea. They were fitted by iterative scaling, so that each cell holds a ship as
 * often as it does in the 59,708 players' fleets of cliambrown/battleship-data (MIT), where ships may touch.
 */
const WEIGHTS = [
  [2.341, 1.191, 1.136, 1.083, 1.215, 1.125, 1.06, 1.138, 1.363, 1.904],
  [1.165, 1.267, 1.114, 1.106, 1.02, 1.041, 1.078, 1.114, 1.179, 1.393],
  [1.227, 1.086, 1.031, 1.01, 0.933, 0.924, 0.985, 1.07, 1.081, 1.216],
  [1.087, 1.108, 1.017, 0.935, 0.92, 0.958, 1.009, 0.927, 1.183, 1.072],
  [1.197, 1.062, 0.943, 0.932, 1.0, 0.979, 0.922, 1.017, 0.976, 1.159],
  [1.117, 1.07, 0.971, 0.954, 0.938, 0.996, 0.946, 0.962, 0.998, 1.167],
  [1.072, 1.134, 0.996, 0.972, 0.951, 0.939, 0.964, 0.968, 1.104, 1.043],
  [1.21, 1.035, 1.042, 0.989, 0.984, 0.95, 0.958, 1.065, 1.084, 1.077],
  [1.225, 1.216, 1.095, 1.133, 0.96, 1.056, 1.056, 1.131, 1.097, 1.334],
  [1.959, 1.329, 1.2, 1.035, 1.236, 1.072, 1.081, 1.006, 1.432, 2.28],
];

type DrawShip = (random: Random) => Ship;

const drawers = new Map<string, DrawShip>();

/** Any legal layout, with a chance in proportion to the product of its cells' weights. */
export function asPeopleDo(rules: Rules, random: Random): Fleet {
  const draws = rules.lengths.map((length) => drawerOf(length, rules.size));
  for (;;) {
    const fleet: Ship[] = [];
    for (const draw of draws) {
      const ship = draw(random);
      if (fleet.some((other) => clashes(rules, ship, other))) break;
      fleet.push(ship);
    }
    if (fleet.length === draws.length) return fleet;
  }
}

function drawerOf(length: number, size: number): DrawShip {
  const key = `${length} on ${size}`;
  const drawer = drawers.get(key) ?? newDrawer(length, size);
  drawers.set(key, drawer);
  return drawer;
}

function newDrawer(length: number, size: number): DrawShip {
  const weighed = everyShip(length, size).map((ship) => ({
    ship,
    weight: cellsOf(ship, size).reduce((product, cell) => product * weightOf(cell, size), 1),
  }));
  const most = Math.max(...weighed.map(({ weight }) => weight));
  return (random) => {
    for (;;) {
      const { ship, weight } = pick(weighed, random);
      if (random() * most < weight) return ship;
    }
  };
}

/** A sea of another size takes the weights of the nearest cells. */
function weightOf(cell: number, size: number): number {
  const nearest = (line: number): number => Math.round((line * (WEIGHTS.length - 1)) / (size - 1));
  const { column, row } = pointOf(cell, size);
  return WEIGHTS[nearest(row)]?.[nearest(column)] ?? 1;
}
