import type { ServerResponse } from "node:http";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Sessions } from "../../../features/accounts/index.ts";
import { type Hold, type Matches, needsPresence, type OnlineMatch } from "../../../features/matches/index.ts";
import type { Clock } from "../../../platform/clock.ts";
import { SIGNED_OUT_EVENT, sendEvent } from "../../sse/event-stream.ts";

/** A page answers each heartbeat unless it has just made a request. Silence for this long means a dead link. */
const LONGEST_SILENCE_MS = 25_000;
const CHECK_MS = 5000;

interface SeatStream {
  readonly response: ServerResponse;
  readonly seat: Seat;
  readonly tokenHash: string;
  /** True for our own page. Its silence, or its stream closing, then shows that the player has gone. */
  readonly answersHeartbeats: boolean;
}

/** Keeps players present while their streams are open, and ends the streams of ended sessions. */
export interface SeatStreams {
  /** Tracks a stream, and returns the function to call with each later version of the match. */
  keep(stream: SeatStream, online: OnlineMatch): (online: OnlineMatch) => void;
  /** Ends each stream whose session has ended. */
  dropSignedOut(): Promise<void>;
  /** Stops the checks. After this, a stream that closes does not mark its player as gone. */
  stop(): Promise<void>;
}

interface Kept extends SeatStream {
  readonly matchId: string;
  waiting: boolean;
  hold: Hold | undefined;
}

interface Parts {
  readonly matches: Pick<Matches, "presence" | "untimed">;
  readonly sessions: Sessions;
  readonly clock: Clock;
}

export function startSeatStreams({ matches: { presence, untimed }, sessions, clock }: Parts): SeatStreams {
  const streams = new Set<Kept>();
  let stopping = false;

  function release(stream: Kept, gone: boolean): void {
    stream.hold?.release(gone);
    stream.hold = undefined;
  }

  function follow(stream: Kept, online: OnlineMatch): void {
    stream.hold?.follow(online);
    // A program's open stream counts as seeing the room fill. Our own page reports that itself, as its link may be
    // dead.
    if (stream.waiting && !stream.answersHeartbeats) presence.visit(online, stream.seat);
    stream.waiting = online.match.phase === "waiting";
    if (!needsPresence(online)) release(stream, false);
  }

  // A phone in a tunnel closes nothing, and the system would keep its connection for many minutes.
  async function dropSilent(): Promise<void> {
    const silent = await presence.silentSince(clock.now() - LONGEST_SILENCE_MS);
    const keys = new Set(silent.map(({ matchId, seat }) => matchId + seat));
    for (const { matchId, seat, response, answersHeartbeats } of keys.size > 0 ? streams : []) {
      if (answersHeartbeats && keys.has(matchId + seat)) response.destroy();
    }
  }

  // A seat's stream shows its fleet, and must not go on doing so on a phone that has been lost.
  async function dropSignedOut(): Promise<void> {
    const checked = [...streams];
    if (checked.length === 0) return;
    const ended = await sessions.ended(checked.map(({ tokenHash }) => tokenHash));
    for (const { response } of checked.filter(({ tokenHash }) => ended.has(tokenHash))) {
      sendEvent(response, SIGNED_OUT_EVENT);
      response.end();
    }
  }

  const stops = [clock.every(CHECK_MS, dropSilent), clock.every(CHECK_MS, dropSignedOut)];

  return {
    keep(opened, online) {
      const hold = needsPresence(online) ? presence.hold(online, opened.seat) : undefined;
      presence.visit(online, opened.seat);
      const stream: Kept = { ...opened, matchId: online.id, waiting: online.match.phase === "waiting", hold };
      streams.add(stream);
      opened.response.once("close", () => {
        streams.delete(stream);
        // Another page of the same seat is counted again when it next answers a heartbeat.
        untimed.depart(stream);
        release(stream, !stopping && (stream.answersHeartbeats || !stream.waiting));
      });
      return (next) => follow(stream, next);
    },
    dropSignedOut,
    async stop() {
      stopping = true;
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}
