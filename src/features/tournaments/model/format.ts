import type { Random } from "../../../engine/random.ts";
import type { Tournament } from "./tournament.ts";

/** A player who has finished a match gets this long to see how it ended, and others get as long to come free. */
export const BETWEEN_MATCHES_MS = 3000;

/** What places an entrant. Each figure counts only where those before it are equal, and more is better. */
export type Merit = readonly number[];

/** Everything that differs between an arena and a knockout. */
export interface Format {
  /** Whether entrants may join, and take a break, while it runs. */
  readonly isOpenEnded: boolean;
  begin(tournament: Tournament, now: number, random: Random): Tournament;
  /** Adds the pairings that are due, and says when time alone could next bring another. */
  pair(tournament: Tournament, now: number): { readonly tournament: Tournament; readonly dueAt: number };
  isDecided(tournament: Tournament, now: number): boolean;
  /** By the entrant's number. */
  merits(tournament: Tournament): ReadonlyMap<number, Merit>;
}
