import type { Aspect } from "./aspect.ts";
import { ASPECTS } from "./catalogue.ts";
import type { Choice } from "./choices.ts";
import { type Likelihood, likelihoodOf, posterior, repeated, reweigh, type Weighed } from "./likelihood.ts";

/** For each of `ASPECTS`, the chance of each of its habits. The first is the chance of having none. */
export type Beliefs = readonly (readonly number[])[];

export const FIRST_BELIEFS: Beliefs = ASPECTS.map(({ prior }) => prior);

/** The chance that a player's habit about one aspect is drawn afresh between two matches. */
const CHANGE = 0.01;

/** An aspect is not acted on until some habit is this likely. Most never are, which saves most of the work. */
const WORTH_ACTING_ON = 0.02;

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
export function learnFrom(seen: readonly Choice[], before: Beliefs): Beliefs {
  const weighed = seen.map(evenlyWeighed);
  return ASPECTS.map((aspect, at) => {
    const likelihoods = likelihoodsOf(weighed, aspect, at);
    const belief = posterior(before[at] ?? aspect.prior, likelihoods);
    if (suspectsHabit(belief)) for (const likelihood of likelihoods) reweigh(aspect, belief, likelihood);
    return belief;
  });
}

/**
 * For each choice, how likely each of its possible options is, in no fixed unit. Where the ships have not been found
 * counts as evidence too, so a habit can be given up in the middle of a match.
 */
export function predict(hidden: readonly Choice[], beliefs: Beliefs): Weighed[] {
  const weighed = hidden.map(evenlyWeighed);
  ASPECTS.forEach((aspect, at) => {
    const before = beliefs[at] ?? aspect.prior;
    if (!suspectsHabit(before)) return;
    const likelihoods = likelihoodsOf(weighed, aspect, at);
    const belief = posterior(before, likelihoods);
    for (const likelihood of likelihoods) reweigh(aspect, belief, likelihood);
  });
  return weighed;
}

function evenlyWeighed(choice: Choice): Weighed {
  return { choice, weights: repeated(1, choice.options.ships.length) };
}

function suspectsHabit([none = 1]: readonly number[]): boolean {
  return 1 - none >= WORTH_ACTING_ON;
}

function likelihoodsOf(weighed: readonly Weighed[], aspect: Aspect, at: number): Likelihood[] {
  const likelihoods: Likelihood[] = [];
  for (const { choice, weights } of weighed) {
    const kinds = choice.options.kinds[at];
    if (kinds) likelihoods.push(likelihoodOf(aspect, kinds, { choice, weights }));
  }
  return likelihoods;
}
