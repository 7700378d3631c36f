import { cellsMarked } from "../engine/board/chart.ts";
import type { Turn } from "../engine/match/turn.ts";
import type { Random } from "../engine/random.ts";
import { skirmish } from "../engine/variants/skirmish.ts";
import { type Aim, aimsOf } from "./aims.ts";
import { drawLayouts } from "./odds.ts";
import { addAlong } from "./position.ts";
import { surveyOf } from "./survey.ts";

// Only skirmish has weapons, and looking its costs up would add every variant to the bots' worker.
const COSTS = skirmish.weaponCosts;

/** How many layouts Master tries each aim on. */
const LAYOUTS = 200;

// Everything is valued in turns saved. A hit saves one.

/**
 * A bit of information is worth this, divided by the best chance of a hit, because the poorer the plain shots are, the
 * more of them it saves.
 */
const BIT = 0.195;
/** What a charge is worth while there is plenty left to find. */
const CHARGE = 0.6;
/** A charge is worth half of that when the open cells hold this many bits of doubt for each charge in hand. */
const GLUT = 4;

export interface Appraisal extends Aim {
  /** The number of hits to expect. */
  readonly hits: number;
  /** The entropy of its outcome. */
  readonly bits: number;
  /** What it would do if it cost nothing. */
  readonly worth: number;
  /** How much better it is than keeping the charges and firing the best plain shot. */
  readonly gain: number;
}

/** Values every aim of the turn's weapons by trying it on drawn layouts. It gives none if no draw fitted the chart. */
export function appraisalsOf(turn: Turn, random: Random, draws = LAYOUTS): Appraisal[] {
  const { chart, rules, charges, weapons } = turn;
  const layouts = drawLayouts(surveyOf(chart, rules), draws, random);
  if (layouts.length === 0) return [];
  const total = layouts.reduce((sum, { weight }) => sum + weight, 0);
  const seas = layouts.map(({ positions, weight }) => {
    const ships = new Float64Array(chart.marks.length);
    for (const position of positions) addAlong(ships, position, 1, rules.size);
    return { ships, chance: weight / total };
  });

  // A barrage has the most outcomes: 2 ** 5.
  const outcomes = new Float64Array(32);
  function tryOut({ weapon, open }: Omit<Aim, "cells">): Pick<Appraisal, "hits" | "bits"> {
    outcomes.fill(0);
    let hits = 0;
    for (const { ships, chance } of seas) {
      let outcome = 0;
      for (let at = 0; at < open.length; at++) {
        if (!ships[open[at] ?? 0]) continue;
        outcome += weapon === "barrage" ? 1 << at : weapon === "torpedo" ? at + 1 : 1;
        if (weapon !== "sonar") hits += chance;
        if (weapon === "torpedo") break;
      }
      outcomes[outcome] = (outcomes[outcome] ?? 0) + chance;
    }
    let bits = 0;
    for (const chance of outcomes) if (chance > 0) bits -= chance * Math.log2(chance);
    return { hits, bits };
  }

  const shots = cellsMarked(chart, "unknown").map((cell) => tryOut({ open: [cell] }));
  const doubt = shots.reduce((sum, { bits }) => sum + bits, 0);
  const bit = BIT / Math.min(0.5, Math.max(...shots.map(({ hits }) => hits)));
  const price = (CHARGE * doubt) / (doubt + GLUT * charges);
  // A plain shot earns a charge if it misses.
  const bestShot = Math.max(...shots.map(({ hits, bits }) => hits + bit * bits + price * (1 - hits)));
  return weapons.flatMap((weapon) => {
    // A sonar does not take the place of a shot. The margin keeps rounding errors from passing for a gain.
    const cost = price * (COSTS?.[weapon] ?? 0) + (weapon === "sonar" ? 0 : bestShot) + 1e-9;
    return aimsOf(turn, weapon).map(({ cells, open }) => {
      const { hits, bits } = tryOut({ weapon, open });
      const worth = hits + bit * bits;
      return { weapon, cells, open, hits, bits, worth, gain: worth - cost };
    });
  });
}
