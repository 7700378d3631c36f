import type { Seat } from "../../src/engine/match/seat.ts";
import { matchPath } from "../matches/props.ts";

export function profilePath(key: string): string {
  return `/players/${key}`;
}

/** This path leads to the profile of the player in a seat, so that no view of a match needs a player's key. */
export function seatProfilePath(matchId: string, seat: Seat): string {
  return `${matchPath(matchId)}/players/${seat}`;
}
