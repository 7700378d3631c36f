import type { PlacingCommand } from "../../../engine/board/arrange.ts";
import type { Attack } from "../../../engine/board/weapons.ts";
import { apply, type Command } from "../../../engine/match/match.ts";
import { commandFor, type Order } from "../../../engine/match/order.ts";
import { opponentOf, type Seat, withSeat } from "../../../engine/match/seat.ts";
import { beginning } from "../../../engine/match/start.ts";
import { accept, type Result, refuse } from "../../../engine/result.ts";
import type { Player } from "../../accounts/index.ts";
import { tick } from "../clocks/tick.ts";
import { waitForPlayersMs } from "../clocks/timing.ts";
import { allowsPlans } from "./daily.ts";
import { mayPlaceEarly, placeEarly } from "./early-placing.ts";
import { callOff, noShowsOf } from "./no-show.ts";
import { asOccupant, awaitsOpponent, botToFire, type OnlineMatch, viewerOf, withFlags } from "./online-match.ts";
import { newSeatState } from "./opening.ts";
import { type PlacingRefusal, readyWith, rearrange } from "./placing.ts";
import { type PlanRefusal, togglePlanned, typePlan } from "./plans.ts";
import { type RefereeCommand, referee } from "./refereeing.ts";
import { offerRematch, type RematchRefusal, withdrawOffer } from "./rematch.ts";
import type { Earnings, LobbyFlags } from "./seat-flags.ts";
import { CALLED_OFF, end, type Moment, ready, step, withPlacingClock, withTurnClock } from "./steps.ts";

export type SeatCommand =
  | PlacingCommand
  | ({ readonly type: "fire" } & Order)
  /** `into` names the match that the player goes to instead. */
  | { readonly type: "cancel"; readonly into?: string }
  /** The player leaves because their account is deleted in the same transaction. */
  | { readonly type: "vanish" }
  /** Makes the player leave, even where they could not choose to. */
  | { readonly type: "eject" }
  /** Frees the seat of a new guest whose browser does not keep cookies. */
  | { readonly type: "unseat" }
  /** `layout` is the fleet that the player's screen shows. */
  | { readonly type: "ready"; readonly layout?: string }
  /** `turn` is how many moves had been made when the cells were typed. */
  | { readonly type: "plan"; readonly cells: string; readonly turn?: number }
  | { readonly type: "take-control" | "place-early" | "leave" | "rematch" | "withdraw-offer" | "decline" };

export type OnlineCommand =
  | (SeatCommand & { readonly playerId: string | undefined })
  | { readonly type: "join"; readonly player: Player }
  | { readonly type: "bot-fire"; readonly attack: Attack; readonly turn: number }
  | { readonly type: "flag"; readonly seat: Seat; readonly flags: LobbyFlags & Earnings }
  | RefereeCommand
  | { readonly type: "tick" };

export type OnlineRefusal =
  | PlacingRefusal
  | PlanRefusal
  | RematchRefusal
  | { readonly reason: "not-seated" | "person-gone" | "opponent-awaited" };

export type Decision = Result<OnlineMatch, OnlineRefusal>;

/** Returns the match after a command. It stores nothing, and returns the same object if nothing changes. */
export function decide(online: OnlineMatch, command: OnlineCommand, moment: Moment): Decision {
  switch (command.type) {
    case "tick":
      return tick(online, moment);
    case "join":
      return join(online, command.player, moment);
    case "flag":
      return accept(withFlags(online, command.seat, command.flags));
    case "settle-by-hits":
    case "rule":
    case "excuse":
      return referee(online, command, moment.now);
    case "bot-fire":
      return fireAsBot(online, command.attack, command.turn, moment.now);
    default: {
      const viewer = viewerOf(online, command.playerId);
      return viewer === "spectator" ? refuse({ reason: "not-seated" }) : decideForSeat(online, viewer, command, moment);
    }
  }
}

function decideForSeat(online: OnlineMatch, seat: Seat, command: SeatCommand, moment: Moment): Decision {
  const { now } = moment;
  const placing = (place: (begun: OnlineMatch) => Decision): Decision =>
    mayPlaceEarly(online) ? placeEarly(online, place) : place(online);
  switch (command.type) {
    case "ready":
      return placing((begun) => readyWith(begun, seat, command.layout, moment));
    case "place-early":
      return placing(accept);
    case "plan":
      return typePlan(online, seat, command.cells, command.turn, now);
    case "fire":
      return fire(online, seat, command, now);
    case "take-control":
      return accept(takeControl(online, seat, now));
    case "cancel":
      return cancel({ ...online, nextId: command.into ?? null }, seat, now);
    case "leave":
      // In a tournament, leaving now would give the match to an opponent who may be about to forfeit it.
      return online.terms.refereed && awaitsOpponent(online, seat)
        ? refuse({ reason: "opponent-awaited" })
        : leave(online, seat, now);
    case "eject":
      return leave(online, seat, now);
    case "vanish":
      return leave(
        { ...online, seatStates: withSeat(online.seatStates, seat, newSeatState({ kind: "deleted" }, now)) },
        seat,
        now,
      );
    case "unseat":
      return callOff(online, [seat], now);
    case "rematch":
      return offerRematch(online, seat);
    case "withdraw-offer":
      return accept(withdrawOffer(online, seat));
    case "decline":
      return accept(
        online.flags[seat].available ? withFlags(online, seat, { available: false, askedUntil: null }) : online,
      );
    default:
      return placing((begun) => rearrange(begun, seat, command, moment));
  }
}

function join(online: OnlineMatch, player: Player, { now, random }: Moment): Decision {
  if (viewerOf(online, player.id) !== "spectator") return accept(online);
  const seated = { ...online, seatStates: withSeat(online.seatStates, 1, newSeatState(asOccupant(player), now)) };
  // A room's host may be away sending the link, so the clocks wait until both players have seen the room full.
  const { terms, match, flags } = online;
  const timed =
    terms.starts === "when-seen"
      ? { ...seated, deadline: now + waitForPlayersMs(terms) }
      : withPlacingClock(seated, now);
  const begun = step(timed, beginning(match.rules, random), now);
  return begun.ok && flags[0].early === "ready" ? ready(begun.value, 0, { now, random }) : begun;
}

// Someone whose opponent never turns up needs a way out that is not a loss.
function cancel(online: OnlineMatch, seat: Seat, now: number): Decision {
  const { phase } = online.match;
  const begun = (phase === "placing" || phase === "battle") && !awaitsOpponent(online, seat);
  if (begun || online.terms.refereed) return refuse({ reason: "already-begun" });
  return end(online, CALLED_OFF, now);
}

function leave(online: OnlineMatch, seat: Seat, now: number): Decision {
  if (online.match.phase === "waiting") return cancel(online, seat, now);
  // Giving up on an opponent who never came, and is known to be away, is no loss.
  const opponent = opponentOf(seat);
  if (online.flags[opponent].away && noShowsOf(online).includes(opponent))
    return end(withFlags(online, opponent, { noShow: true }), CALLED_OFF, now);
  return end(online, { reason: "left", winner: opponent }, now);
}

function fire(online: OnlineMatch, seat: Seat, order: Order, now: number): Decision {
  if (isPlanning(online, seat, order)) return togglePlanned(online, seat, order.cell, now);
  const command = commandFor(online.match, seat, order, now);
  if (!command.ok) return command;
  if (command.value.type === "target") return markTargets(online, seat, command.value, now);
  return step(withFlags(online, seat, { auto: false, plan: undefined }), command.value, now);
}

/** A cell that is pressed in the opponent's turn goes to the plan. A second tap of a shot names an earlier turn. */
function isPlanning(online: OnlineMatch, seat: Seat, { typed, turn }: Order): boolean {
  const { match } = online;
  return match.turn === opponentOf(seat) && turn === match.moves.length && !typed && allowsPlans(online);
}

// Marking a target restarts no clock and is hidden from others, unless it also ends auto-play.
function markTargets(online: OnlineMatch, seat: Seat, command: Command, now: number): Decision {
  const match = apply(online.match, command);
  if (!match.ok) return match;
  const { auto, edits } = online.flags[seat];
  const noted = auto ? takeControl(online, seat, now) : withFlags(online, seat, { edits: edits + 1 });
  return accept({ ...noted, match: match.value });
}

function fireAsBot(online: OnlineMatch, attack: Attack, turn: number, now: number): Decision {
  const bot = botToFire(online);
  if (!bot) return refuse({ reason: "stale" });
  return step(online, { type: "fire", seat: bot.seat, ...attack, turn, at: now, author: "bot" }, now);
}

function takeControl(online: OnlineMatch, seat: Seat, now: number): OnlineMatch {
  if (!online.flags[seat].auto || online.match.phase !== "battle") return online;
  const next = withFlags(online, seat, { auto: false });
  return online.match.turn === seat ? withTurnClock(next, now) : next;
}
