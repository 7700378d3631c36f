import type { Captain, ScoreGoal, SkillGoal } from "../bots/captains/captain.ts";
import { CONVOY_SIDE, fromTheDiagonals, isOnCoast } from "../bots/captains/habits.ts";
import { positionsThrough } from "../bots/layouts.ts";
import { surveyOf } from "../bots/survey.ts";
import { type Point, pointOf } from "../engine/board/cell.ts";
import { type Chart, cellsMarked, lengthsAfloat } from "../engine/board/chart.ts";
import { newSea } from "../engine/board/sea.ts";
import { cellsOf } from "../engine/board/ship.ts";
import { tallyOf } from "../engine/match/public-state.ts";
import type { MatchView } from "../engine/match/view.ts";
import { afterMove, fleetOf } from "./hindsight.ts";

// In a fight of the voyage, the player has seat 0 and the captain has seat 1.

/** One of the player's shots, with what they could see as they chose it. */
interface Choice {
  readonly point: Point;
  readonly chart: Chart;
  /** The hits on ships that were still afloat. */
  readonly openHits: readonly Point[];
  readonly missed: boolean;
}

type Test = (choices: readonly Choice[], view: MatchView) => boolean;

const SKILLS: Record<SkillGoal, Test> = {
  "follow-up": (choices) =>
    followingUp(choices).every(({ point, openHits }) => openHits.some((hit) => areNeighbours(hit, point))),
  sideways: (choices) =>
    followingUp(choices).every(({ point, openHits }) => openHits.some(({ row }) => row === point.row)),
  "coast-only": (choices, { rules }) => choices.every(({ point }) => isOnCoast(point, rules.size)),
  "open-water": (choices, { rules }) => choices.every(({ point }) => !isOnCoast(point, rules.size)),
  "off-diagonals": (_, view) => {
    const { size } = view.rules;
    const cells = fleetOf(view, 0).flatMap((ship) => cellsOf(ship, size));
    return cells.every((cell) => fromTheDiagonals(pointOf(cell, size), size) > 0);
  },
  "stay-close": (choices) => {
    const [first, ...later] = choices.slice(choices.findIndex(({ missed }) => !missed));
    return later.every(({ point }) => first && kingsMoves(first.point, point) < CONVOY_SIDE);
  },
  "two-weapons": (_, { moves }) => new Set(moves.flatMap(({ seat, weapon }) => (seat === 0 && weapon) || [])).size >= 2,
  "boats-south": (_, view) => fleetOf(view, 0).every(({ length, row }) => length > 1 || row >= view.rules.size - 2),
  // Only the plainest waste counts: a cell that no ship afloat could cover, even by itself.
  "no-waste": (choices, { rules }) =>
    choices.every(({ chart, point }) => positionsThrough(surveyOf(chart, rules), point).length > 0),
  "corners-first": (choices, { rules }) =>
    searching(choices)
      .slice(0, 4)
      .every(({ point: { column, row } }) => column % (rules.size - 1) === 0 && row % (rules.size - 1) === 0),
  checkerboard: (choices) => new Set(searching(choices).map(({ point }) => (point.column + point.row) % 2)).size === 1,
};

/** Which of a finished fight's three stars the player earned: the win, and then each goal. A goal counts only in a win. */
export function starsEarned({ goals: [skill, score] }: Pick<Captain, "goals">, view: MatchView): boolean[] {
  const won = view.result?.reason === "sunk" && view.result.winner === 0;
  return [won, won && SKILLS[skill](choicesOf(view), view), won && reaches(score, view)];
}

function reaches({ kind, count }: ScoreGoal, view: MatchView): boolean {
  if (kind === "shots") return tallyOf(view, 0).shots <= count;
  return lengthsAfloat(view.rules, view.seas[0].chart).length >= count;
}

function choicesOf(view: MatchView): Choice[] {
  const { rules } = view;
  let sea = newSea(rules, fleetOf(view, 1));
  return view.moves
    .filter((move) => move.seat === 0)
    .flatMap((move) => {
      const { chart } = sea;
      const openHits = cellsMarked(chart, "hit").map((cell) => pointOf(cell, rules.size));
      sea = afterMove(rules, sea, move);
      return move.shots.map(({ cell, outcome }) => ({
        point: pointOf(cell, rules.size),
        chart,
        openHits,
        missed: outcome === "miss",
      }));
    });
}

function searching(choices: readonly Choice[]): Choice[] {
  return choices.filter(({ openHits }) => openHits.length === 0);
}

function followingUp(choices: readonly Choice[]): Choice[] {
  return choices.filter(({ openHits }) => openHits.length > 0);
}

function areNeighbours(one: Point, other: Point): boolean {
  return Math.abs(one.column - other.column) + Math.abs(one.row - other.row) === 1;
}

function kingsMoves(one: Point, other: Point): number {
  return Math.max(Math.abs(one.column - other.column), Math.abs(one.row - other.row));
}
