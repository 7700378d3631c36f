import type { Aspect } from "./aspect.ts";
import { ASPECTS, type Choice } from "./evidence.ts";

/** For each of `ASPECTS`, the chance of each of its habits. */
export type Beliefs = readonly Float64Array[];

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
  const weighed = choices.map((choice) => ({ choice, weights: new Float64Array(choice.free) }));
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
  readonly count: number;
  readonly kinds: Uint8Array;
  readonly weights: Float64Array;
  /** For each habit, the total weight of the free positions and of the possible ones. */
  readonly free: Float64Array;
  readonly possible: Float64Array;
}

function fitOf(aspect: Aspect, { count, free, possible }: Choice, kinds: Uint8Array, weights: Float64Array): Fit {
  const totalsOf = (included: Uint8Array): Float64Array => {
    const byKind = new Float64Array(aspect.weights.length);
    for (let at = 0; at < kinds.length; at++) {
      const kind = kinds[at] ?? 0;
      if (included[at]) byKind[kind] = (byKind[kind] ?? 0) + (weights[at] ?? 0);
    }
    const totals = new Float64Array(aspect.prior.length);
    aspect.weights.forEach((byHabit, kind) => {
      const weight = byKind[kind] ?? 0;
      if (weight === 0) return;
      for (let habit = 0; habit < totals.length; habit++)
        totals[habit] = (totals[habit] ?? 0) + weight * (byHabit[habit] ?? 0);
    });
    return totals;
  };
  return { count, kinds, weights, free: totalsOf(free), possible: totalsOf(possible) };
}

function posterior(prior: Float64Array, fits: readonly Fit[]): Float64Array {
  const belief = prior.slice();
  for (const { count, free, possible } of fits) {
    let total = 0;
    for (let habit = 0; habit < belief.length; habit++) {
      const likelihood = (possible[habit] ?? 0) / (free[habit] ?? 1);
      belief[habit] = (belief[habit] ?? 0) * (count === 1 ? likelihood : likelihood ** count);
      total += belief[habit] ?? 0;
    }
    // Scaling after every ship keeps the chances of a huge fleet from rounding to 0.
    for (let habit = 0; habit < belief.length; habit++) belief[habit] = (belief[habit] ?? 0) / total;
  }
  return belief;
}

/** Multiplies in the habits' weights, mixed so that the possible positions end with their chances under the belief. */
function reweigh(aspect: Aspect, belief: Float64Array, { kinds, weights, possible }: Fit): void {
  const shares = belief.map((chance, habit) => chance / (possible[habit] ?? 1));
  const factors = new Float64Array(aspect.weights.length);
  for (let at = 0; at < kinds.length; at++) {
    const kind = kinds[at] ?? 0;
    factors[kind] ||= dot(shares, aspect.weights[kind]);
    weights[at] = (weights[at] ?? 0) * (factors[kind] ?? 0);
  }
}

function dot(one: Float64Array, other: Float64Array | undefined): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other?.[at] ?? 0);
  return sum;
}
