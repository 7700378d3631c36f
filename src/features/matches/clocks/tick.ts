import { chooseShots } from "../../../bots/levels.ts";
import type { Interruption } from "../../../engine/match/public-state.ts";
import { opponentOf, pairOf, SEATS, type Seat } from "../../../engine/match/seat.ts";
import { turnOf } from "../../../engine/match/turn.ts";
import { accept } from "../../../engine/result.ts";
import { isLastChance, planOf } from "../model/daily.ts";
import { callOff, noShowsOf } from "../model/no-show.ts";
import {
  botToFire,
  isOpenTable,
  type LastSeen,
  type OnlineMatch,
  programSeats,
  withFlags,
} from "../model/online-match.ts";
import { firePlanned } from "../model/plans.ts";
import { forfeit } from "../model/refereeing.ts";
import { hasOpenOffer } from "../model/rematch.ts";
import { end, type Moment, ready, type Step, step, withPlacingClock, withTurnClock } from "../model/steps.ts";
import { isDaily } from "../model/terms.ts";
import { awaitedUntil, DESERTED_TABLE_MS, isAway } from "./timing.ts";

/** Applies whatever has fallen due by now. Returns the same match if nothing has. */
export function tick(online: OnlineMatch, moment: Moment): Step {
  const { now } = moment;
  if (online.match.phase === "over") return accept(hasOpenOffer(online) ? withAwayFlags(online, now) : online);
  if (online.startedAt === null) return beforeClocks(online, moment);

  const absence = endingByAbsence(online, online.startedAt, now);
  const noShows = noShowsOf(online);
  if (noShows.length > 0 && (absence || isOverdue(online, now))) return callOff(online, noShows, now);
  if (absence) return end(online, absence, now);
  const flagged = withAwayFlags(online, now);
  // A bot's shot may be chosen in a worker thread, so it comes later as a separate command.
  if (!isOverdue(flagged, now) || botToFire(flagged)) return accept(flagged);
  const { turn } = flagged.match;
  if (turn === null) return lockFleets(flagged, moment);
  return isDaily(flagged.terms)
    ? takeDailyTurn(flagged, turn, moment)
    : fireFor(withFlags(flagged, turn, { auto: true }), turn, moment);
}

function isOverdue({ deadline }: OnlineMatch, now: number): boolean {
  return deadline !== null && deadline <= now;
}

function beforeClocks(online: OnlineMatch, moment: Moment): Step {
  const { now } = moment;
  const { seatStates } = online;
  if (seatStates.every((seatState) => seatState?.arrived)) {
    const started = withPlacingClock(online, now);
    if (online.match.phase === "battle") return accept(withTurnClock(started, now));
    // A programmer's bot that was paired in a tournament plays with the fleet that it was dealt.
    return lockFleets(started, moment, programSeats(started));
  }
  if (online.terms.refereed && isOverdue(online, now)) return forfeit(online, now);
  const expired = isOpenTable(online) ? now > (seatStates[0]?.seenAt ?? 0) + DESERTED_TABLE_MS : isOverdue(online, now);
  if (expired) return end(online, { reason: "expired", winner: null }, now);
  // A table's deadline only marks when a bot is offered. The table then stays open while its player is present.
  return accept(isOverdue(online, now) ? { ...online, deadline: null } : online);
}

/** The test is false for a seat whose presence does not matter. */
function testPresence(online: OnlineMatch, seat: Seat, test: (lastSeen: LastSeen) => boolean): boolean {
  const seatState = online.seatStates[seat];
  return online.terms.presence && seatState !== null && seatState.occupant.kind !== "bot" && test(seatState);
}

function isSeatAway(online: OnlineMatch, seat: Seat, now: number): boolean {
  return testPresence(online, seat, (lastSeen) => isAway(lastSeen, online.clocks, now));
}

// Nobody wins by absence while they are away too, so two players who leave seconds apart both abandon the match.
function endingByAbsence(online: OnlineMatch, startedAt: number, now: number): Interruption | undefined {
  const gone = pairOf((seat) =>
    testPresence(online, seat, (lastSeen) => now > awaitedUntil(lastSeen, online.clocks, startedAt)),
  );
  if (gone[0] && gone[1]) return { reason: "abandoned", winner: null };
  const winner = SEATS.find((seat) => gone[opponentOf(seat)] && !isSeatAway(online, seat, now));
  return winner === undefined ? undefined : { reason: "absent", winner };
}

function withAwayFlags(online: OnlineMatch, now: number): OnlineMatch {
  return SEATS.reduce((next, seat) => {
    const away = isSeatAway(online, seat, now);
    return away === online.flags[seat].away ? next : withFlags(next, seat, { away });
  }, online);
}

function lockFleets(online: OnlineMatch, moment: Moment, seats: readonly Seat[] = SEATS): Step {
  return seats.reduce<Step>((last, seat) => (last.ok ? ready(last.value, seat, moment) : last), accept(online));
}

function takeDailyTurn(online: OnlineMatch, seat: Seat, moment: Moment): Step {
  const { match } = online;
  if (planOf(online, seat).length > 0) return firePlanned(online, seat, moment.now);
  return isLastChance(match, seat)
    ? end(online, { reason: "absent", winner: opponentOf(seat) }, moment.now)
    : fireFor(online, seat, moment);
}

function fireFor(online: OnlineMatch, seat: Seat, { now, random }: Moment): Step {
  const { match } = online;
  // Auto-play uses no weapon, so a player who comes back still has their charges.
  const cells = chooseShots("amateur", turnOf(match, seat), random);
  const shot = { type: "fire", seat, cells, turn: match.moves.length, at: now, author: "clock" } as const;
  return step(online, shot, now);
}
