import { highest } from "../bots/aims.ts";
import { type Appraisal, appraisalsOf } from "../bots/appraisal.ts";
import { missedAt } from "../bots/salvo.ts";
import type { Cell } from "../engine/board/cell.ts";
import type { Attack } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";
import { withEnoughDraws } from "./draws.ts";
import { gradeOf, type Judgement } from "./grade.ts";
import { heatOf, readChart } from "./reading.ts";

const LAYOUTS = 2000;
/** The turns that another move must save to be called better. A smaller gain is within the error of the model. */
const CLEAR_GAIN = 0.3;
/** A move that had a clearly better one is Good at most. */
const MERIT_IF_BETTERED = 0.9;

/** Adds to the judgement of a plain shot the weapon that would have been clearly better, if there was one. */
export function withBetterWeapon(judgement: Judgement, turn: Turn): Judgement {
  const best = turn.weapons.length > 0 && highest(appraisalsFor(turn), ({ gain }) => gain - CLEAR_GAIN);
  if (!best) return judgement;
  const merit = Math.min(judgement.merit, MERIT_IF_BETTERED);
  return { ...judgement, merit, grade: judgement.empty ? "wasted" : gradeOf(merit), better: attackOf(best) };
}

/** Judges a torpedo or a barrage as one choice. Each cell that it struck gets the same grade, and its own chance. */
export function judgeWeapon(turn: Turn, attack: Attack, struck: readonly Cell[]): Judgement[] {
  const { chart, rules } = turn;
  const appraisals = appraisalsFor(turn);
  const chosen = appraisals.find(({ weapon, cells }) => weapon === attack.weapon && `${cells}` === `${attack.cells}`);
  if (!chosen) throw new RangeError("The weapon could not have been used");
  const best = highest(appraisals, ({ gain }) => gain);
  const loss = (best?.gain ?? 0) - chosen.gain;
  const isBettered = loss > CLEAR_GAIN;
  const merit = Math.min(chosen.worth / (chosen.worth + loss) || 0, isBettered ? MERIT_IF_BETTERED : 1);

  const reading = readChart(chart, rules);
  const bestChance = Math.max(...reading.chances);
  const likeliest = reading.chances.indexOf(bestChance);
  const facts = { heat: heatOf(reading), best: likeliest, bestChance, merit, grade: gradeOf(merit), planned: false };
  const better = isBettered ? { better: best ? attackOf(best) : { cells: [likeliest] } } : {};
  return struck.map((cell, at) => {
    // A torpedo reaches a cell only if those before it were empty. Luck would be biased if its chance ignored that.
    const { chances } =
      attack.weapon === "torpedo" && at > 0 ? readChart(missedAt(chart, struck.slice(0, at)), rules) : reading;
    const launch = { ...attack, hits: chosen.hits };
    return { ...facts, ...better, cell, chance: chances[cell] ?? 0, launch, follows: at > 0 };
  });
}

function appraisalsFor(turn: Turn): Appraisal[] {
  return withEnoughDraws(LAYOUTS, (draws, random) => {
    const appraisals = appraisalsOf(turn, random, draws);
    return appraisals.length > 0 ? appraisals : undefined;
  });
}

function attackOf({ weapon, cells }: Attack): Attack {
  return { weapon, cells };
}
