import { SEATS, type Seat } from "../../../engine/match/seat.ts";
import { newToken } from "../../../platform/tokens.ts";
import { isAway } from "../clocks/timing.ts";
import { hadNoShow, type OnlineMatch, withFlags } from "./online-match.ts";
import type { Opening } from "./opening.ts";
import { CALLED_OFF, end, type Step } from "./steps.ts";
import { isDaily } from "./terms.ts";

/** The seats that have made no request since the placing clock started. */
export function noShowsOf({ terms, match, seatStates }: OnlineMatch): Seat[] {
  return match.phase === "placing" && !isDaily(terms)
    ? SEATS.filter((seat) => !seatStates[seat]?.arrived && !match.ready[seat])
    : [];
}

/** Cancels the match, so that it counts for nobody. A player who did turn up waits on at a new table or room. */
export function callOff(online: OnlineMatch, noShows: readonly Seat[], now: number): Step {
  const marked = noShows.reduce((next, seat) => withFlags(next, seat, { noShow: true }), online);
  const canWait = online.code !== null || online.terms.starts === "when-full";
  const waitsOn =
    canWait &&
    online.seatStates.some(
      (seatState, seat) =>
        seatState?.occupant.kind === "player" &&
        !marked.flags[seat]?.noShow &&
        // A room's host may be away sending the link.
        (online.code !== null || !isAway(seatState, online.clocks, now)),
    );
  // The new room takes over the code, so that the invitation still works.
  const next = waitsOn ? { ...marked, nextId: newToken(), code: null } : marked;
  return end(next, CALLED_OFF, now);
}

/** Returns the table or room that replaces the match, if this change called it off for a no-show. */
export function reopening(before: OnlineMatch, after: OnlineMatch): Opening | undefined {
  const host = after.seatStates.find((_, seat) => !after.flags[seat]?.noShow)?.occupant;
  if (after.nextId === null || !hadNoShow(after) || !host) return undefined;
  const { kind, terms, code, listed, clocks, match } = before;
  return {
    id: after.nextId,
    kind,
    terms,
    code: code ?? undefined,
    listed,
    rules: match.rules,
    clocks,
    host,
    hostFlags: { requeued: true },
  };
}
