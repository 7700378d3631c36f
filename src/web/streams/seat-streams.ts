import type { ServerResponse } from "node:http";
import type { Seat } from "../../engine/seat.ts";
import type { Sessions } from "../../features/accounts/sessions.ts";
import type { OnlineMatch } from "../../features/matches/online-match.ts";
import type { Presence } from "../../features/matches/presence.ts";
import type { Clock } from "../../platform/clock.ts";
import { SIGNED_OUT_EVENT, sendEvent } from "./event-stream.ts";

/** A page answers each heartbeat unless it has just made a request. Silence for this long means a dead link. */
const LONGEST_SILENCE_MS = 25_000;
const CHECK_MS = 5000;

export interface Sitting {
  readonly response: ServerResponse;
  readonly seat: Seat;
  readonly tokenHash: string;
  /** Our own page does. Only its silence, or its stream closing, shows that the player has gone. */
  readonly answersHeartbeats: boolean;
}

/** What a player's stream means besides its updates: that they are present, and still signed in. */
export interface SeatStreams {
  /** Gives what to call with each later version of the match. */
  keep(sitting: Sitting, online: OnlineMatch): (online: OnlineMatch) => void;
  /** Ends each stream whose session has ended. It also runs by itself, for other processes' sake. */
  dropSignedOut(): Promise<void>;
  /** From here on, a stream that closes counts nobody as gone. */
  stop(): Promise<void>;
}

interface Kept extends Sitting {
  readonly matchId: string;
  waiting: boolean;
  release: ((gone: boolean) => void) | undefined;
}

export function startSeatStreams(presence: Presence, sessions: Sessions, clock: Clock): SeatStreams {
  const streams = new Set<Kept>();
  let stopping = false;

  function release(stream: Kept, gone: boolean): void {
    stream.release?.(gone);
    stream.release = undefined;
  }

  function follow(stream: Kept, online: OnlineMatch): void {
    // Our page says for itself that it has seen the room fill, since its link may be dead.
    if (stream.waiting && !stream.answersHeartbeats) presence.visit(online, stream.seat);
    stream.waiting = online.match.phase === "waiting";
    if (online.match.phase === "over") release(stream, false);
  }

  // A phone in a tunnel closes nothing, and the system would keep its connection for many minutes.
  async function dropSilent(): Promise<void> {
    const answering = [...streams].filter((stream) => stream.answersHeartbeats && stream.release);
    if (answering.length === 0) return;
    const matchIds = new Set(answering.map((stream) => stream.matchId));
    const silent = await presence.silentSince([...matchIds], clock.now() - LONGEST_SILENCE_MS);
    const keys = new Set(silent.map(({ matchId, seat }) => matchId + seat));
    for (const { matchId, seat, response } of keys.size > 0 ? answering : []) {
      if (keys.has(matchId + seat)) response.destroy();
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
    keep(sitting, online) {
      const { phase } = online.match;
      presence.visit(online, sitting.seat);
      const hold = phase === "over" ? undefined : presence.hold(online, sitting.seat);
      const stream: Kept = { ...sitting, matchId: online.id, waiting: phase === "waiting", release: hold };
      streams.add(stream);
      sitting.response.once("close", () => {
        streams.delete(stream);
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
