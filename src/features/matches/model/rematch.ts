import { opponentOf, type Pair, SEATS, type Seat, withSeat } from "../../../engine/match/seat.ts";
import { accept, type Result, refuse } from "../../../engine/result.ts";
import { newToken } from "../../../platform/tokens.ts";
import { type OnlineMatch, playerIdAt, withFlags } from "./online-match.ts";
import type { Opening } from "./opening.ts";
import { isDaily } from "./terms.ts";

export type RematchRefusal = { readonly reason: "not-over" | "no-rematch" };

/** Whether a rematch can follow. A tournament and the voyage each decide for themselves which match comes next. */
export function allowsRematch(online: OnlineMatch): boolean {
  if (online.terms.refereed || online.kind === "voyage") return false;
  return SEATS.every((seat) => {
    const occupant = online.seatStates[seat]?.occupant;
    const { noShow, suspended } = online.flags[seat];
    return occupant?.kind === "player" ? !(occupant.isBot || noShow || suspended) : occupant?.kind === "bot";
  });
}

/** Whether two people could still agree to play this finished match again. */
export function mayBeRematched(online: OnlineMatch): boolean {
  return online.nextId === null && allowsRematch(online) && SEATS.every((seat) => playerIdAt(online, seat));
}

export function hasOpenOffer({ flags, nextId }: OnlineMatch): boolean {
  return nextId === null && flags.some(({ offersRematch }) => offersRematch);
}

export function offerRematch(online: OnlineMatch, seat: Seat): Result<OnlineMatch, RematchRefusal> {
  if (online.match.phase !== "over") return refuse({ reason: "not-over" });
  if (!allowsRematch(online)) return refuse({ reason: "no-rematch" });
  if (online.flags[seat].offersRematch) return accept(online);
  const opponent = opponentOf(seat);
  const offered = withFlags(online, seat, { offersRematch: true });
  const agreed = online.seatStates[opponent]?.occupant.kind === "bot" || online.flags[opponent].offersRematch;
  return accept(agreed ? { ...offered, nextId: newToken() } : offered);
}

export function withdrawOffer(online: OnlineMatch, seat: Seat): OnlineMatch {
  const isOpen = online.nextId === null && online.flags[seat].offersRematch;
  return isOpen ? withFlags(online, seat, { offersRematch: false, withdrew: true }) : online;
}

/** Returns the series' score with this match's result included. */
export function seriesAfter({ series, match }: OnlineMatch): Pair<number> {
  const winner = match.result?.winner ?? null;
  return winner === null ? series : withSeat(series, winner, series[winner] + 1);
}

/** Returns the rematch, if this change is the one that agreed on it. */
export function agreedRematch(before: OnlineMatch, after: OnlineMatch): Opening | undefined {
  const [host, opponent] = after.seatStates;
  if (!before.match.result || after.nextId === null || before.nextId !== null || !host || !opponent) return undefined;
  return {
    id: after.nextId,
    kind: opponent.occupant.kind === "bot" ? after.kind : "rematch",
    terms: isDaily(after.terms) ? after.terms : { ...after.terms, starts: "when-seen", rated: false },
    listed: after.listed,
    rules: after.match.rules,
    clocks: after.clocks,
    host: host.occupant,
    opponent: opponent.occupant,
    series: seriesAfter(after),
    hostFlags: after.flags[0].available ? { available: true } : undefined,
  };
}
