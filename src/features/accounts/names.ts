import { pick, type Random } from "../../engine/random.ts";

/** The names that a guest can be given, in rows of equal length. Any other name was chosen. */
type Names = readonly (readonly string[])[];

export interface GivenNames {
  /** With no language, or an unknown one, they are the first language's. */
  in(language?: string): Names;
  /** Those of every language. */
  all(): ReadonlySet<string>;
}

export function guestName(names: Names, random: Random): string {
  return pick(pick(names, random), random);
}
