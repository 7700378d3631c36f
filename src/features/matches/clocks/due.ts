import type { Seat } from "../../../engine/match/seat.ts";
import { isOpenTable, type OnlineMatch } from "../model/online-match.ts";
import { hasOpenOffer } from "../model/rematch.ts";
import { awaitedUntil, DESERTED_TABLE_MS, presentUntil } from "./timing.ts";

/** Returns when `tick` must next run for this seat if its player stays silent, or null if it never must. */
export function seatDueAt(online: OnlineMatch, seat: Seat, now: number): number | null {
  const until = quietUntil(online, seat, now);
  return until === undefined ? null : Math.floor(until) + 1;
}

function quietUntil(online: OnlineMatch, seat: Seat, now: number): number | undefined {
  const { terms, clocks, match, flags, startedAt } = online;
  const state = online.seatStates[seat];
  if (!state || state.occupant.kind === "bot" || !terms.presence) return undefined;
  if (isOpenTable(online)) return state.seenAt + DESERTED_TABLE_MS;
  if (match.result) return hasOpenOffer(online) && !flags[seat].away ? presentUntil(state, clocks) : undefined;
  if (startedAt === null) return undefined;
  if (!flags[seat].away) return presentUntil(state, clocks);
  // Once this seat's time is up, the match waits only for the other seat to come back or to run out too.
  const awaited = awaitedUntil(state, clocks, startedAt);
  return awaited >= now ? awaited : undefined;
}
