import { matchPath } from "../matches/props.ts";

export const TOURNAMENTS_PATH = "/tournaments";

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}

export function entrantPath(code: string, number: number): string {
  return `${tournamentPath(code)}/entrants/${number}`;
}

/** Redirects an entrant or a host to the match's tournament. Anyone may open a match's page, so it never holds the code. */
export function returnPath(matchId: string): string {
  return `${matchPath(matchId)}/tournament`;
}
