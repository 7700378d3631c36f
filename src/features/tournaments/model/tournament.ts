import type { Rules } from "../../../engine/board/rules.ts";
import type { Pair } from "../../../engine/match/seat.ts";
import type { Player } from "../../accounts/index.ts";
import type { Clocks } from "../../matches/index.ts";

export const FORMAT_IDS = ["arena", "knockout"] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const MOST_ENTRANTS = 256;
export const MOST_MINUTES = 180;
const LONGEST_ABSENCE_SECONDS = 55;

/** Shortens the absence clock, since everyone else may be waiting for the match to end. */
export function tournamentClocks(clocks: Clocks): Clocks {
  return { ...clocks, absenceSeconds: Math.min(clocks.absenceSeconds, LONGEST_ABSENCE_SECONDS) };
}

/** What the host chooses when they create a tournament. */
export interface SetUp {
  readonly name: string;
  readonly format: FormatId;
  readonly rules: Rules;
  readonly clocks: Clocks;
  /** How long an arena runs. */
  readonly minutes: number;
  readonly listed: boolean;
  /** Whether every entrant is given a name, and may not choose one. */
  readonly generatedNames: boolean;
  readonly allowsBots: boolean;
  /** When it starts by itself, if it does. */
  readonly startsAt: number | null;
}

export interface Entrant {
  /** Rises in the order of joining. */
  readonly number: number;
  /** Null once the account has been deleted. */
  readonly player: Player | null;
  readonly name: string;
  /** An arena does not pair an entrant who is `resting`, by their own choice or because they did not turn up. */
  readonly status: "playing" | "resting" | "removed";
  /** The entrant's place in a knockout's draw, from 0. */
  readonly seed: number | null;
  readonly joinedAt: number;
}

/**
 * How a pairing ended. In a `forfeit` the loser left or never came, and in a `deserted` match both did. A `void` match
 * was called off, and counts for nothing.
 */
export type Outcome = "win" | "forfeit" | "draw" | "deserted" | "void";

/** Two entrants who were brought together. Entrants are named by their numbers. */
export interface Pairing {
  readonly number: number;
  /** By their seats in the match. */
  readonly entrants: Pair<number>;
  /** In a knockout, the place in the bracket. The final is 1, and the two that lead to `n` are `2n` and `2n + 1`. */
  readonly slot: number | null;
  /** Null for a walkover. */
  readonly matchId: string | null;
  /** Null while the match runs. */
  readonly outcome: Outcome | null;
  readonly winner: number | null;
  /** How many shots the winner fired themself. */
  readonly shots: number;
  readonly endedAt: number | null;
}

export interface Tournament extends SetUp {
  readonly code: string;
  readonly version: number;
  /** Whoever has this can make themselves a host. */
  readonly hostKey: string;
  readonly hostIds: readonly string[];
  readonly phase: "open" | "running" | "over";
  readonly locked: boolean;
  readonly createdAt: number;
  readonly startedAt: number | null;
  /** When an arena's time is up, unless it is paused. */
  readonly endsAt: number | null;
  readonly pausedAt: number | null;
  readonly entrants: readonly Entrant[];
  /** In the order in which they were made. */
  readonly pairings: readonly Pairing[];
}

/** Whether the entrant can still be given a match. */
export function isPresent(entrant: Entrant): entrant is Entrant & { readonly player: Player } {
  return entrant.player !== null && entrant.status !== "removed";
}

export function entrantOf({ entrants }: Tournament, playerId: string | undefined): Entrant | undefined {
  return entrants.find(({ player }) => player !== null && player.id === playerId);
}

export function numbered({ entrants }: Tournament, number: number | null | undefined): Entrant | undefined {
  return entrants.find((entrant) => entrant.number === number);
}

export function runningPairings({ pairings }: Tournament): Pairing[] {
  return pairings.filter(({ outcome }) => outcome === null);
}

export function opponentIn({ entrants: [one, other] }: Pairing, number: number): number {
  return one === number ? other : one;
}

export function withEntrant(tournament: Tournament, number: number, changes: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.map((each) => (each.number === number ? { ...each, ...changes } : each));
  return { ...tournament, entrants };
}

/** Use it only before the start, since pairings refer to their entrants. */
export function withoutEntrant(tournament: Tournament, { number }: Entrant): Tournament {
  return { ...tournament, entrants: tournament.entrants.filter((each) => each.number !== number) };
}

export function withPairing(tournament: Tournament, pairing: Pick<Pairing, "entrants"> & Partial<Pairing>): Tournament {
  const { pairings } = tournament;
  const blank = { slot: null, matchId: null, outcome: null, winner: null, shots: 0, endedAt: null };
  return { ...tournament, pairings: [...pairings, { ...blank, ...pairing, number: pairings.length }] };
}
