import type { Aspect } from "./aspect.ts";
import type { Choice } from "./choices.ts";

export interface Weighed {
  readonly choice: Choice;
  /** How likely each of its options is, by the aspects that have been applied so far. */
  readonly weights: number[];
}

/** How well each habit of one aspect explains a choice: the weight of the possible options over that of the free ones. */
export interface Likelihood extends Weighed {
  /** The kind of each option, under this aspect. */
  readonly kinds: readonly number[];
  readonly free: readonly number[];
  readonly possible: readonly number[];
}

export function likelihoodOf(aspect: Aspect, kinds: readonly number[], { choice, weights }: Weighed): Likelihood {
  const free = totalsByHabit(aspect, choice.free, kinds, weights);
  const possible = totalsByHabit(aspect, choice.possible, kinds, weights);
  return { choice, kinds, weights, free, possible };
}

/** There are far fewer kinds than options, so the options are summed by kind first. */
function totalsByHabit(
  aspect: Aspect,
  options: readonly number[],
  kinds: readonly number[],
  weights: readonly number[],
): number[] {
  const byKind = repeated(0, aspect.weights.length);
  for (let at = 0; at < options.length; at++) {
    const option = options[at] ?? 0;
    const kind = kinds[option] ?? 0;
    byKind[kind] = (byKind[kind] ?? 0) + (weights[option] ?? 0);
  }
  const totals = repeated(0, aspect.prior.length);
  for (let kind = 0; kind < byKind.length; kind++) {
    const weight = byKind[kind] ?? 0;
    const byHabit = aspect.weights[kind];
    if (weight === 0 || !byHabit) continue;
    for (let habit = 0; habit < totals.length; habit++) {
      totals[habit] = (totals[habit] ?? 0) + weight * (byHabit[habit] ?? 0);
    }
  }
  return totals;
}

/** Bayes's rule. */
export function posterior(prior: readonly number[], likelihoods: readonly Likelihood[]): number[] {
  const belief = [...prior];
  for (const { choice, free, possible } of likelihoods) {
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

/** Multiplies the habits into the weights, mixed so that each possible option ends with its chance under the belief. */
export function reweigh(aspect: Aspect, belief: readonly number[], likelihood: Likelihood): void {
  const { choice, kinds, weights, possible } = likelihood;
  const shares = belief.map((chance, habit) => chance / (possible[habit] ?? 1));
  const factors = repeated(0, aspect.weights.length);
  for (let at = 0; at < choice.free.length; at++) {
    const option = choice.free[at] ?? 0;
    const kind = kinds[option] ?? 0;
    factors[kind] ||= dot(shares, aspect.weights[kind] ?? []);
    weights[option] = (weights[option] ?? 0) * (factors[kind] ?? 0);
  }
}

function dot(one: readonly number[], other: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}

/** A short plain array is made much faster than a typed one, and by a loop faster than by `fill`. */
export function repeated(value: number, length: number): number[] {
  const values = new Array<number>(length);
  for (let at = 0; at < length; at++) values[at] = value;
  return values;
}
