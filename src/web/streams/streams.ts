import type { ServerResponse } from "node:http";
import type { Messages } from "../../../views/messages/messages.ts";
import { updateSince, wholeUpdate } from "../../../views/online/update.tsx";
import type { Wardrobe } from "../../../views/wardrobe.ts";
import type { Viewer } from "../../engine/seat.ts";
import type { Sessions } from "../../features/accounts/sessions.ts";
import type { Matches } from "../../features/matches/matches.ts";
import { type OnlineMatch, viewerOf } from "../../features/matches/online-match.ts";
import { type OnlineView, onlineViewFor, versionFor } from "../../features/matches/online-view.ts";
import type { Clock } from "../../platform/clock.ts";
import { beginStream, HEARTBEAT_EVENT, htmlEvent, SIGNED_OUT_EVENT, sendEvent } from "./event-stream.ts";

const HEARTBEAT_MS = 15_000;
/** A page answers each heartbeat unless it has just made a request. Silence for this long means a dead link. */
const LONGEST_SILENCE_MS = 25_000;

export interface Reader {
  readonly matchId: string;
  readonly session: { readonly token: string; readonly playerId: string } | undefined;
  readonly t: Messages;
  readonly wardrobe: Wardrobe;
  readonly origin: string;
  /** Our own page does. Only its silence, or its stream closing, shows that the player has gone. */
  readonly answersHeartbeats: boolean;
}

export interface Streams {
  /** Sends the present state, and from then on each change. Gives false if there is no such match. */
  open(response: ServerResponse, reader: Reader): Promise<boolean>;
  /** Ends each seat's stream whose session has ended. It also runs by itself, for other processes' sake. */
  dropSignedOut(): Promise<void>;
  /** Ends every stream without counting anyone as gone. */
  stop(): Promise<void>;
}

interface Stream extends Reader {
  readonly response: ServerResponse;
  readonly viewer: Viewer;
  shown: OnlineView;
  beatAt: number;
  release: ((gone: boolean) => void) | undefined;
}

export function startStreams(matches: Matches, sessions: Sessions, clock: Clock): Streams {
  const streams = new Set<Stream>();
  let stopping = false;

  function update(stream: Stream, online: OnlineMatch): void {
    const { viewer, shown, t, wardrobe, origin } = stream;
    if (versionFor(online, viewer) <= shown.version) return;
    stream.shown = onlineViewFor(online, viewer, clock.now());
    sendEvent(stream.response, htmlEvent(updateSince(shown, { online: stream.shown, t, wardrobe, origin })));
    // Our page says for itself that it has seen the room fill, since its link may be dead.
    const filled = shown.match.phase === "waiting" && !stream.answersHeartbeats;
    if (viewer !== "spectator" && filled) matches.presence.visit(online, viewer);
    if (online.match.phase === "over") release(stream, false);
  }

  function release(stream: Stream, gone: boolean): void {
    stream.release?.(gone);
    stream.release = undefined;
  }

  function begin(response: ServerResponse, reader: Reader, online: OnlineMatch): Stream {
    const viewer = viewerOf(online, reader.session?.playerId);
    const shown = onlineViewFor(online, viewer, clock.now());
    const holds = viewer !== "spectator" && online.match.phase !== "over";
    if (holds) matches.presence.visit(online, viewer);
    const { t, wardrobe, origin } = reader;
    beginStream(response);
    sendEvent(response, htmlEvent(wholeUpdate({ online: shown, t, wardrobe, origin })));
    const release = holds ? matches.presence.hold(online, viewer) : undefined;
    return { ...reader, response, viewer, shown, beatAt: clock.now(), release };
  }

  async function open(response: ServerResponse, reader: Reader): Promise<boolean> {
    let stream: Stream | undefined;
    let newest: OnlineMatch | undefined;
    const unfollow = matches.follow(reader.matchId, (online) => {
      if (stream) update(stream, online);
      else newest = online;
    });
    try {
      const online = await matches.load(reader.matchId);
      if (!online) return false;
      if (!response.destroyed)
        stream = begin(response, reader, newest && newest.version > online.version ? newest : online);
    } finally {
      if (!stream) unfollow();
    }
    if (stream) keep(stream, unfollow);
    return true;
  }

  function keep(stream: Stream, unfollow: () => void): void {
    streams.add(stream);
    stream.response.once("close", () => {
      streams.delete(stream);
      unfollow();
      release(stream, !stopping && (stream.answersHeartbeats || stream.shown.match.phase !== "waiting"));
    });
    if (stopping) stream.response.end();
  }

  function beat(): void {
    const now = clock.now();
    for (const stream of streams) {
      if (now - stream.beatAt < HEARTBEAT_MS) continue;
      stream.beatAt = now;
      sendEvent(stream.response, HEARTBEAT_EVENT);
    }
  }

  // A phone in a tunnel closes nothing, and the system would keep its connection for many minutes.
  async function dropSilent(): Promise<void> {
    const answering = [...streams].filter((stream) => stream.answersHeartbeats && stream.release);
    if (answering.length === 0) return;
    const matchIds = answering.map((stream) => stream.matchId);
    const silent = await matches.presence.silentSince(matchIds, clock.now() - LONGEST_SILENCE_MS);
    for (const { matchId, seat } of silent) {
      for (const stream of answering) {
        if (stream.matchId === matchId && stream.viewer === seat) stream.response.destroy();
      }
    }
  }

  // A seat's stream shows its fleet, and must not go on doing so on a phone that has been lost.
  async function dropSignedOut(): Promise<void> {
    const seated = [...streams].flatMap(({ response, session, viewer }) =>
      session && viewer !== "spectator" ? { response, ...session } : [],
    );
    if (seated.length === 0) return;
    const ended = await sessions.ended(seated.map(({ token }) => token));
    for (const { response } of seated.filter(({ token }) => ended.has(token))) {
      sendEvent(response, SIGNED_OUT_EVENT);
      response.end();
    }
  }

  const stops = [clock.every(1000, beat), clock.every(5000, dropSilent), clock.every(5000, dropSignedOut)];
  return {
    open,
    dropSignedOut,
    async stop() {
      stopping = true;
      await Promise.all(stops.map((stop) => stop()));
      for (const { response } of streams) response.end();
    },
  };
}
