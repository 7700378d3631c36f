import { pointOf } from "../../engine/board/cell.ts";
import { checkFleet } from "../../engine/board/placement.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet } from "../../engine/board/ship.ts";
import type { Attack } from "../../engine/board/weapons.ts";
import type { Turn } from "../../engine/match/turn.ts";
import { pick, type Random } from "../../engine/random.ts";
import { everyShip } from "../admiral/ships.ts";
import { bestCell } from "../best-cell.ts";
import { positionCounts } from "../professional.ts";
import { hasLeads, surveyOf } from "../survey.ts";
import type { HidingHabit, SearchingHabit } from "./captain.ts";

/** Each step away from where a captain looks first multiplies a cell's score by this. */
const RELUCTANCE = 0.6;

/** Any legal fleet that keeps to the habit, each as likely as another. */
export function fleetByHabit(habit: HidingHabit, rules: Rules, random: Random): Fleet {
  const suits = habit(rules, random);
  const choices = rules.lengths.map((length) => everyShip(length, rules.size).filter(suits));
  for (;;) {
    const fleet = choices.map((ships) => pick(ships, random));
    if (checkFleet(rules, fleet).ok) return fleet;
  }
}

/** A searching shot that keeps to the habit, or undefined while there is a ship to finish. */
export function searchByHabit(habit: SearchingHabit, { chart, rules }: Turn, random: Random): Attack | undefined {
  const survey = surveyOf(chart, rules);
  if (hasLeads(survey)) return undefined;
  const scores = positionCounts(survey, []).map(
    (count, cell) => count * RELUCTANCE ** habit(pointOf(cell, rules.size), rules.size),
  );
  return { cells: [bestCell(chart, survey, scores, random)] };
}
