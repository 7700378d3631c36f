/**
 * One way of telling positions apart, such as by their distance from the border, with the habits that a player might
 * have about it. It sorts positions into numbered kinds, and a habit is a weight for each kind.
 */
export interface Aspect {
  /** The chance of each habit, for a player of whom nothing is known. The first is the chance of having none. */
  readonly prior: readonly number[];
  /** For each kind, the weight that each habit gives it. */
  readonly weights: readonly (readonly number[])[];
}

export interface Habit {
  readonly chance: number;
  readonly weightOf: (kind: number) => number;
}

/**
 * The chance that an unknown player has some habit about one aspect. A strong habit overcomes these odds within a few
 * matches, and with higher ones the Admiral loses shots by chasing coincidences.
 */
export const SOME_HABIT = 0.002;

/** How many times as likely a trait may make a position, from almost never to almost always. */
const STRENGTHS = [1 / 200, 1 / 12, 1 / 3, 3, 12, 200];

/** Whatever chance the habits leave goes to having none. */
export function aspectOf(kinds: number, habits: readonly Habit[]): Aspect {
  const all = [{ chance: habits.reduce((left, { chance }) => left - chance, 1), weightOf: () => 1 }, ...habits];
  return {
    prior: all.map(({ chance }) => chance),
    weights: Array.from({ length: kinds }, (_, kind) => all.map(({ weightOf }) => weightOf(kind))),
  };
}

/** The habits of seeking or shunning each trait, at each strength. They share the chance equally. */
export function habitsAbout(chance: number, ...traits: ((kind: number) => boolean)[]): Habit[] {
  return traits.flatMap((has) =>
    STRENGTHS.map((strength) => ({
      chance: chance / (traits.length * STRENGTHS.length),
      weightOf: (kind: number) => (has(kind) ? strength : 1),
    })),
  );
}
