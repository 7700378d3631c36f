import { WEAPONS } from "../engine/board/weapons.ts";
import { below, pick } from "../engine/random.ts";
import { aimsOf, highest } from "./aims.ts";
import { appraisalsOf } from "./appraisal.ts";
import type { WeaponBot } from "./bot.ts";
import { positionCounts } from "./professional.ts";
import { hasLeads, surveyOf } from "./survey.ts";

/** Picks a weapon at random and, if it has the charges, aims it at random. */
export const beginnerWeapon: WeaponBot = (turn, random) => {
  const aims = aimsOf(turn, pick(WEAPONS, random));
  return aims[below(aims.length, random)];
};

/** Drops a barrage on a hit. With no hit, it picks a weapon at random and covers as much open water as it can. */
export const amateurWeapon: WeaponBot = (turn, random) => {
  const { marks } = turn.chart;
  const aims = marks.includes("hit")
    ? aimsOf(turn, "barrage").filter(({ cells: [centre = 0], open }) => marks[centre] === "hit" && open.length > 2)
    : aimsOf(turn, pick(WEAPONS, random));
  return highest(aims, ({ open }) => open.length + random());
};

/** Uses a weapon only when it has no lead, and aims at the cells that the most positions cover. */
export const professionalWeapon: WeaponBot = (turn, random) => {
  const survey = surveyOf(turn.chart, turn.rules);
  if (hasLeads(survey)) return undefined;
  const counts = positionCounts(survey, []);
  const aims = aimsOf(turn, pick(WEAPONS, random));
  return highest(aims, ({ open }) => open.reduce((sum, cell) => sum + (counts[cell] ?? 0), 0));
};

/** Takes the aim that gains most over a plain shot, if any does. */
export const masterWeapon: WeaponBot = (turn, random) => highest(appraisalsOf(turn, random), ({ gain }) => gain);
