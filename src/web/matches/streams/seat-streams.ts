import type { ServerResponse } from "node:http";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Sessions } from "../../../features/accounts/index.ts";
import type { Matches, OnlineMatch } from "../../../features/matches/index.ts";
import { needsPresence } from "../../../features/matches/index.ts";
import type { Clock } from "../../../platform/clock.ts";
import { SIGNED_OUT_EVENT, sendEvent } from "../../sse/event-stream.ts";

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
  /** The match as this stream last saw it. */
  online: OnlineMatch;
  release: ((gone: boolean) => void) | undefined;
}

const isWaiting = ({ online }: Kept): boolean => online.match.phase === "waiting";

export function startSeatStreams(matches: Matches, sessions: Sessions, clock: Clock): SeatStreams {
  const { presence } = matches;
  const streams = new Set<Kept>();
  let stopping = false;

  function release(stream: Kept, gone: boolean): void {
    stream.release?.(gone);
    stream.release = undefined;
  }

  function follow(stream: Kept, online: OnlineMatch): void {
    // Our page says for itself that it has seen the room fill, since its link may be dead.
    if (isWaiting(stream) && !stream.answersHeartbeats) presence.visit(online, stream.seat);
    stream.online = online;
    if (!needsPresence(online)) release(stream, false);
  }

  // A phone in a tunnel closes nothing, and the system would keep its connection for many minutes.
  async function dropSilent(): Promise<void> {
    const answering = [...streams].filter((stream) => stream.answersHeartbeats && !stream.online.match.result);
    if (answering.length === 0) return;
    const matchIds = new Set(answering.map(({ online }) => online.id));
    const silent = await presence.silentSince([...matchIds], clock.now() - LONGEST_SILENCE_MS);
    const keys = new Set(silent.map(({ matchId, seat }) => matchId + seat));
    for (const { online, seat, response } of keys.size > 0 ? answering : []) {
      if (keys.has(online.id + seat)) response.destroy();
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

  async function checkOffers(): Promise<void> {
    for (const { online } of streams) await matches.checkOffer(online);
  }

  const stops = [dropSilent, dropSignedOut, checkOffers].map((task) => clock.every(CHECK_MS, task));
  return {
    keep(sitting, online) {
      presence.visit(online, sitting.seat);
      const hold = needsPresence(online) ? presence.hold(online, sitting.seat) : undefined;
      const stream: Kept = { ...sitting, online, release: hold };
      streams.add(stream);
      sitting.response.once("close", () => {
        streams.delete(stream);
        release(stream, !stopping && (stream.answersHeartbeats || !isWaiting(stream)));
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
