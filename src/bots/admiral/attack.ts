import type { Cell } from "../../engine/board/cell.ts";
import { type Chart, cellsMarked } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Attack } from "../../engine/board/weapons.ts";
import type { Turn } from "../../engine/match/turn.ts";
import { pick, type Random } from "../../engine/random.ts";
import { variantOf } from "../../engine/variants/variants.ts";
import { bestCell, bestOf } from "../best-cell.ts";
import { chooseAttack } from "../levels.ts";
import { master } from "../master.ts";
import { oddsOf } from "../odds.ts";
import { UNIFORM_PRIOR } from "../placement-prior.ts";
import { filled, missedAt, professionalSalvo, salvoWorth } from "../salvo.ts";
import { hasLeads, surveyOf } from "../survey.ts";
import { masterWeapon } from "../weapons.ts";
import { coverOf } from "./cover.ts";
import type { Dossier } from "./dossier.ts";
import { atLeadsOnly } from "./leads.ts";
import { recalledChances } from "./recall.ts";

/** How many layouts are sampled for a salvo. */
const DRAWS = 300;

/** A whole move, from a dossier that was made for the turn's rules. */
export function attackFrom(dossier: Dossier, turn: Turn, random: Random): Attack {
  const { chart, rules } = turn;
  // Where nobody places, the fleet is shuffled and no habit applies.
  if (!variantOf(rules).hasPlacing) return chooseAttack("master", turn, random);

  const recalled = recalledChances(dossier.repeats, chart, rules, random);
  if (recalled) return { cells: salvo(dossier, { ...turn, targets: withLikeliest(recalled, turn, random) }, random) };

  const aim = turn.weapons.length > 0 ? masterWeapon(turn, random) : undefined;
  if (aim) return { weapon: aim.weapon, cells: aim.cells };
  const isSingle = turn.count === 1 && turn.targets.length === 0;
  return { cells: isSingle ? [shot(dossier, chart, rules, random)] : salvo(dossier, turn, random) };
}

/** Adds the likeliest cells to the targets, until the turn has them all or no cell with a chance is left. */
function withLikeliest(chances: Float64Array, { chart, count, targets }: Turn, random: Random): Cell[] {
  const cells = [...targets];
  while (cells.length < count) {
    const left = cellsMarked(chart, "unknown").filter((cell) => chances[cell] && !cells.includes(cell));
    if (left.length === 0) break;
    cells.push(pick(bestOf(left, chances), random));
  }
  return cells;
}

function shot(dossier: Dossier, chart: Chart, rules: Rules, random: Random): Cell {
  const survey = surveyOf(chart, rules);
  const forecast = dossier.forecast(chart, survey);
  return master(chart, rules, random, forecast, hasLeads(survey) ? atLeadsOnly(forecast, survey) : forecast);
}

function salvo(dossier: Dossier, turn: Turn, random: Random): Cell[] {
  const { chart, rules, count, targets } = turn;
  if (targets.length >= count) return [...targets];
  const survey = surveyOf(chart, rules);
  const forecast = dossier.forecast(chart, survey);
  const drawn = oddsOf(survey, DRAWS, random, atLeadsOnly(forecast, survey));
  if (!drawn) return professionalSalvo(turn, random);
  // The draws took no account of where the ships not yet hit are likely to be, so that is multiplied in.
  const [likely, even] = [coverOf(forecast, survey), coverOf(UNIFORM_PRIOR, survey)];
  const unhitShip = drawn.unhitShip.map((chance, cell) => (chance * (likely[cell] ?? 0)) / (even[cell] || 1));
  const odds = { ...drawn, unhitShip };
  return filled(turn, (taken) =>
    bestCell(missedAt(chart, taken), survey, salvoWorth(chart, rules, odds, taken, forecast), random),
  );
}
