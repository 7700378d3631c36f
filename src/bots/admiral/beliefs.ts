import type { Aspect } from "./aspect.ts";
import { ASPECTS, type Choice } from "./evidence.ts";

/** For each of `ASPECTS`, the chance of each of its habits. */
export type Beliefs = readonly (readonly number[])[];

export const FIRST_BELIEFS: Beliefs = ASPECTS.map(({ prior }) => prior);

/** The chance that a player's habit about one aspect is drawn afresh between two matches. */
const CHANGE = 0.04;

export interface Inference {
  readonly beliefs: Beliefs;
  /** For each choice, how likely each of its positions is, in no fixed unit. */
  readonly weights: readonly Float64Array[];
}

/** No habit is ever ruled out, so a new one soon overtakes an old one (the fixed-share rule). */
export function oneMatchLater(beliefs: Beliefs): Beliefs {
  return ASPECTS.map(({ prior }, at) =>
    prior.map((chance, habit) => CHANGE * chance + (1 - CHANGE) * (beliefs[at]?.[habit] ?? 0)),
  );
}

/**
 * Applies Bayes's rule to one aspect after another. Each starts from the weights that those before it have left, so it
 * learns only what they did not explain.
 */
export function infer(before: Beliefs, choices: readonly Choice[]): Inference {
  const weighed = choices.map((choice) => ({ choice, weights: new Float64Array(choice.ships.length).fill(1) }));
  const beliefs = ASPECTS.map((aspect, at) => {
    const fits = weighed.flatMap(({ choice, weights }) => {
      const kinds = choice.kinds[at];
      return kinds ? [fitOf(aspect, choice, kinds, weights)] : [];
    });
    const belief = posterior(before[at] ?? aspect.prior, fits);
    for (const fit of fits) reweigh(aspect, belief, fit);
    return belief;
  });
  return { beliefs, weights: weighed.map(({ weights }) => weights) };
}

/** How well each habit of one aspect explains a choice. */
interface Fit {
  readonly choice: Choice;
  readonly kinds: readonly number[];
  readonly weights: Float64Array;
  /** The kinds that some free position has. */
  readonly present: readonly number[];
  /** For each habit, the total weight of the free positions and of the possible ones. */
  readonly free: readonly number[];
  readonly possible: readonly number[];
}

function fitOf(aspect: Aspect, choice: Choice, kinds: readonly number[], weights: Float64Array): Fit {
  const free = sumsByKind(aspect, choice.free, kinds, weights);
  const possible = sumsByKind(aspect, choice.possible, kinds, weights);
  const present: number[] = [];
  for (let kind = 0; kind < free.length; kind++) if (free[kind]) present.push(kind);
  return {
    choice,
    kinds,
    weights,
    present,
    free: sumsByHabit(aspect, present, free),
    possible: sumsByHabit(aspect, present, possible),
  };
}

function sumsByKind(
  aspect: Aspect,
  positions: readonly number[],
  kinds: readonly number[],
  weights: Float64Array,
): number[] {
  const sums = zeros(aspect.weights.length);
  for (const at of positions) {
    const kind = kinds[at] ?? 0;
    sums[kind] = (sums[kind] ?? 0) + (weights[at] ?? 0);
  }
  return sums;
}

function sumsByHabit(aspect: Aspect, present: readonly number[], byKind: readonly number[]): number[] {
  const sums = zeros(aspect.prior.length);
  for (const kind of present) {
    const weight = byKind[kind] ?? 0;
    const byHabit = aspect.weights[kind];
    if (weight === 0 || !byHabit) continue;
    for (let habit = 0; habit < sums.length; habit++) sums[habit] = (sums[habit] ?? 0) + weight * (byHabit[habit] ?? 0);
  }
  return sums;
}

function posterior(prior: readonly number[], fits: readonly Fit[]): number[] {
  const belief = [...prior];
  for (const { choice, free, possible } of fits) {
    for (let ship = 0; ship < choice.count; ship++) {
      let total = 0;
      for (let habit = 0; habit < belief.length; habit++) {
        belief[habit] = ((belief[habit] ?? 0) * (possible[habit] ?? 0)) / (free[habit] ?? 1);
        total += belief[habit] ?? 0;
      }
      // Scaling after every ship keeps the chances of a huge fleet from rounding to 0.
      for (let habit = 0; habit < belief.length; habit++) belief[habit] = (belief[habit] ?? 0) / total;
    }
  }
  return belief;
}

/** Multiplies in the habits' weights, mixed so that the possible positions end with their chances under the belief. */
function reweigh(aspect: Aspect, belief: readonly number[], { choice, kinds, weights, present, possible }: Fit): void {
  const shares = zeros(belief.length);
  for (let habit = 0; habit < shares.length; habit++) shares[habit] = (belief[habit] ?? 0) / (possible[habit] ?? 1);
  const factors = zeros(aspect.weights.length);
  for (const kind of present) factors[kind] = dot(shares, aspect.weights[kind] ?? []);
  for (const at of choice.free) weights[at] = (weights[at] ?? 0) * (factors[kinds[at] ?? 0] ?? 0);
}

function dot(one: readonly number[], other: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}

// A short plain array is made much faster than a typed one.
function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}
