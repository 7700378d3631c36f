import { amateur } from "../bots/amateur.ts";
import type { Cell } from "../engine/board/cell.ts";
import type { Chart } from "../engine/board/chart.ts";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../engine/board/rules.ts";
import { isDefeated, newSea, strike } from "../engine/board/sea.ts";
import { randomFleet } from "../engine/board/shuffle.ts";
import { opponentOf, type Seat } from "../engine/match/seat.ts";
import type { MatchView } from "../engine/match/view.ts";
import { seeded } from "../engine/random.ts";
import { unwrap } from "../engine/result.ts";
import { variantOf } from "../engine/variants/variants.ts";
import { type Judgement, judge } from "./grade.ts";
import { replaySteps } from "./hindsight.ts";
import type { Review } from "./review.ts";

/** A bot's first shots are at an open sea, where there is little to reason about. */
const OPENING_SHOTS = 15;

/** A puzzle needs a cell that is clearly worth finding. */
const LEAST_BEST_CHANCE = 0.25;

/** A chart as it stood before a poor shot. */
export interface Puzzle {
  readonly rules: Rules;
  readonly chart: Chart;
  /** The cell that was fired at. */
  readonly played: Cell;
}

function isPuzzling({ grade, bestChance, launch, better }: Judgement): boolean {
  return (grade === "mistake" || grade === "wasted") && bestChance >= LEAST_BEST_CHANCE && !launch && !better;
}

/** The numbers of a seat's shots that make puzzles, the costliest first. Overlooking one cell twice makes only one. */
export function puzzlingShots({ shots }: Review, rules: Rules, seat: Seat): number[] {
  // A cell of a salvo is judged together with the others, so it cannot stand alone.
  if (variantOf(rules).marksTargets) return [];
  const mistakes = shots.filter((shot) => shot.seat === seat && shot.author !== "clock" && isPuzzling(shot));
  return mistakes
    .filter((shot) => shot === mistakes.find(({ best }) => best === shot.best))
    .sort((one, other) => other.bestChance - other.chance - (one.bestChance - one.chance))
    .map((shot) => shots.indexOf(shot) + 1);
}

/** The puzzle at a shot of a finished match. Shots are numbered from 1, as in its review. */
export function puzzleAt(view: MatchView, { shots }: Review, number: number): Puzzle | undefined {
  const [shot, before] = [shots[number - 1], replaySteps(view)[number - 1]];
  return shot && before && { rules: view.rules, chart: before.seas[opponentOf(shot.seat)].chart, played: shot.cell };
}

/** Lets Amateur hunt until it makes a mistake. The same seed always gives the same puzzle. */
export function puzzleFromBots(seed: number): Puzzle {
  const rules = classicRules(ONLINE_SWITCHES);
  const random = seeded(seed);
  for (;;) {
    let sea = newSea(rules, randomFleet(rules, random));
    for (let fired = 0; !isDefeated(sea); fired++) {
      const { chart } = sea;
      const played = amateur(chart, rules, random);
      if (fired >= OPENING_SHOTS && judge(chart, rules, [played]).some(isPuzzling)) return { rules, chart, played };
      sea = unwrap(strike(rules, sea, played)).sea;
    }
  }
}

export function judgeAnswer({ rules, chart, cell }: Puzzle & { readonly cell: Cell }): Judgement | undefined {
  return judge(chart, rules, [cell])[0];
}
