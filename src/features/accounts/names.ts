import { pick, type Random } from "../../engine/random.ts";

/** The names that a guest can be given, in rows of equal length. Any other name was chosen. */
type Names = readonly (readonly string[])[];

export interface GivenNames {
  /** Returns a language's names. A missing or unknown language gets those of the first language. */
  in(language?: string): Names;
  /** Returns the names of every language. */
  all(): ReadonlySet<string>;
}

export function guestName(names: Names, random: Random): string {
  return pick(pick(names, random), random);
}
