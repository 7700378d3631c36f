import { matchPath } from "../matches/props.ts";

export const TOURNAMENTS_PATH = "/tournaments";

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}

export function entrantPath(code: string, number: number): string {
  return `${tournamentPath(code)}/entrants/${number}`;
}

/** Leads a tournament's own people from one of its matches back to it. A match's page never holds the code. */
export function returnPath(matchId: string): string {
  return `${matchPath(matchId)}/tournament`;
}
