import type { Merit } from "./format.ts";
import { formatOf } from "./formats.ts";
import { counts } from "./points.ts";
import type { Entrant, Tournament } from "./tournament.ts";

export interface Standing {
  readonly entrant: Entrant;
  /** From 1. Entrants of equal merit share a place. */
  readonly place: number;
  readonly merit: Merit;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** The best come first. A removed entrant has no place, but what others scored against them stands. */
export function standingsOf(tournament: Tournament): Standing[] {
  const merits = formatOf(tournament).merits(tournament);
  const records = new Map(tournament.entrants.map(({ number }) => [number, { wins: 0, draws: 0, losses: 0 }]));
  for (const { entrants, winner } of tournament.pairings.filter(counts)) {
    for (const number of entrants) {
      const record = records.get(number);
      if (record) record[winner === null ? "draws" : winner === number ? "wins" : "losses"]++;
    }
  }
  const rows = tournament.entrants
    .filter(({ status }) => status !== "removed")
    .map((entrant) => ({ entrant, merit: merits.get(entrant.number) ?? [] }))
    .sort((one, other) => compare(other.merit, one.merit));
  return rows.map((row) => ({
    ...row,
    wins: 0,
    draws: 0,
    losses: 0,
    ...records.get(row.entrant.number),
    place: 1 + rows.findIndex(({ merit }) => compare(merit, row.merit) === 0),
  }));
}

function compare(one: Merit, other: Merit): number {
  return one.reduce((difference, figure, at) => difference || figure - (other[at] ?? 0), 0);
}
