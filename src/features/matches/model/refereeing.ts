import { tallyOf } from "../../../engine/match/public-state.ts";
import { pairOf, SEATS, type Seat } from "../../../engine/match/seat.ts";
import { viewFor } from "../../../engine/match/secrecy.ts";
import { accept } from "../../../engine/result.ts";
import type { OnlineMatch } from "./online-match.ts";
import { CALLED_OFF, end, type Step } from "./steps.ts";

/** The ways in which a tournament can end one of its matches. */
export type RefereeCommand =
  | { readonly type: "settle-by-hits" }
  | { readonly type: "rule"; readonly winner: Seat }
  /** Calls the match off, if the seat's player has yet to see it. */
  | { readonly type: "excuse"; readonly seat: Seat };

export function referee(online: OnlineMatch, command: RefereeCommand, now: number): Step {
  if (online.match.result) return accept(online);
  switch (command.type) {
    case "rule":
      return end(online, { reason: "ruling", winner: command.winner }, now);
    case "excuse":
      return online.seatStates[command.seat]?.arrived ? accept(online) : end(online, CALLED_OFF, now);
    case "settle-by-hits":
      return settleByHits(online, now);
  }
}

function settleByHits(online: OnlineMatch, now: number): Step {
  const { match, startedAt } = online;
  if (match.phase !== "battle" || startedAt === null) return end(online, CALLED_OFF, now);
  // A duel's public counts leave out an unfinished round, in which one side has had a shot more.
  const { tallies } = viewFor(match, "spectator");
  const [first, second] = pairOf((seat) => (tallies?.[seat] ?? tallyOf(match, seat)).hits);
  return end(online, { reason: "hits", winner: first === second ? null : first > second ? 0 : 1 }, now);
}

/** Ends a match whose time for coming is up. A player who came wins it. */
export function forfeit(online: OnlineMatch, now: number): Step {
  const winner = SEATS.find((seat) => online.seatStates[seat]?.arrived);
  return end(online, winner === undefined ? { reason: "abandoned", winner: null } : { reason: "absent", winner }, now);
}
