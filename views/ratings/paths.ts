import type { Seat } from "../../src/engine/match/seat.ts";
import { matchPath } from "../matches/props.ts";

export function profilePath(key: string): string {
  return `/players/${key}`;
}

/** Leads to the profile of whoever sits there, so that no view of a match needs a player's key. */
export function seatProfilePath(matchId: string, seat: Seat): string {
  return `${matchPath(matchId)}/players/${seat}`;
}
