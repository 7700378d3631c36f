import { everyShip } from "../../../src/bots/admiral/ships.ts";
import { aimsOf, highest } from "../../../src/bots/aims.ts";
import { bestOf } from "../../../src/bots/best-cell.ts";
import type { Captain } from "../../../src/bots/captains/captain.ts";
import { CONVOY_SIDE, inConvoy } from "../../../src/bots/captains/habits.ts";
import { wellHiddenFleet } from "../../../src/bots/hiding.ts";
import { chooseAttack } from "../../../src/bots/levels.ts";
import { addAlong, shipOf } from "../../../src/bots/position.ts";
import { HIT_WEIGHT, squareWeight } from "../../../src/bots/professional.ts";
import { filled, missedAt } from "../../../src/bots/salvo.ts";
import { hasLeads, hitsUnder, positionsOf, surveyOf } from "../../../src/bots/survey.ts";
import { pointOf } from "../../../src/engine/board/cell.ts";
import { type Chart, cellsMarked } from "../../../src/engine/board/chart.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { cellsOf, type Fleet, farEnd, type Ship } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { type Attack, WEAPONS } from "../../../src/engine/board/weapons.ts";
import type { Turn } from "../../../src/engine/match/turn.ts";
import { pick, type Random } from "../../../src/engine/random.ts";

export interface Player {
  hide(captain: Captain, random: Random): Fleet;
  fire(captain: Captain, turn: Turn, random: Random): Attack;
}

const shuffling = ({ rules }: Captain, random: Random) => randomFleet(rules, random);

export const PLAYERS = {
  casual: { hide: shuffling, fire: (_, turn, random) => chooseAttack("amateur", turn, random) },
  careful: { hide: shuffling, fire: (_, turn, random) => chooseAttack("professional", turn, random) },
  hinted: { hide: outOfTheWay, fire: byTheHint },
} satisfies Record<string, Player>;

/** Keeps ships, the shortest above all, far from where the captain looks first. */
function outOfTheWay({ rules, searches }: Captain, random: Random): Fleet {
  if (!searches) return randomFleet(rules, random);
  const safety = (ship: Ship) =>
    Math.min(...cellsOf(ship, rules.size).map((cell) => searches(pointOf(cell, rules.size), rules.size)));
  return wellHiddenFleet(rules, random, (ship) => Math.exp((4 * safety(ship)) / ship.length));
}

/** Fires as Professional does, but counts only the positions that the captain's habit allows. */
function byTheHint({ hides }: Captain, turn: Turn, random: Random): Attack {
  const { chart, rules } = turn;
  if (!hides) return chooseAttack("professional", turn, random);
  // The player knows that the convoy is packed, but not where.
  const suits = hides === inConvoy ? nearAllHits(chart, rules) : hides(rules, random);
  if (turn.weapons.length > 0 && !hasLeads(surveyOf(chart, rules))) {
    const counts = countsOf(chart, rules, suits);
    const aim = highest(aimsOf(turn, pick(WEAPONS, random)), ({ open }) => sumAt(open, counts));
    if (aim) return { weapon: aim.weapon, cells: aim.cells };
  }
  const cells = filled(turn, (taken) => {
    const left = missedAt(chart, taken);
    const counts = countsOf(chart, rules, suits, taken);
    return pick(bestOf(cellsMarked(left, "unknown"), counts), random);
  });
  return { cells };
}

const sumAt = (cells: readonly number[], counts: Float64Array) => cells.reduce((sum, cell) => sum + counts[cell], 0);

function countsOf(chart: Chart, rules: Rules, suits: (ship: Ship) => boolean, taken: readonly number[] = []) {
  const { size } = rules;
  const survey = surveyOf(chart, rules);
  const counts = new Float64Array(size * size);
  for (const group of survey.groups) {
    // A ship that has few places to be is likelier to be in each.
    const share = group.ships / everyShip(group.length, size).filter(suits).length;
    for (const position of positionsOf(group)) {
      const ship = shipOf(position, size);
      if (!suits(ship)) continue;
      const covered = cellsOf(ship, size).filter((cell) => taken.includes(cell)).length;
      const weight = HIT_WEIGHT ** hitsUnder(survey, position) * squareWeight(survey, position) * 0.1 ** covered;
      addAlong(counts, position, share * weight, size);
    }
  }
  return counts;
}

function nearAllHits(chart: Chart, { size }: Rules) {
  const hits = [...cellsMarked(chart, "hit"), ...cellsMarked(chart, "sunk")].map((cell) => pointOf(cell, size));
  return (ship: Ship) =>
    [ship, farEnd(ship)].every((end) =>
      hits.every(({ column, row }) => Math.max(Math.abs(column - end.column), Math.abs(row - end.row)) < CONVOY_SIDE),
    );
}
