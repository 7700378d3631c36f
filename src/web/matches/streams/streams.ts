import type { ServerResponse } from "node:http";
import { chancesUpdate, watchersUpdate } from "../../../../views/matches/update.tsx";
import type { Sessions } from "../../../features/accounts/index.ts";
import type { Live } from "../../../features/lists/index.ts";
import type { Matches } from "../../../features/matches/index.ts";
import { type OnlineMatch, viewerOf } from "../../../features/matches/index.ts";
import type { Reviews } from "../../../features/reviews/index.ts";
import type { Talk } from "../../../features/talk/index.ts";
import type { Clock } from "../../../platform/clock.ts";
import type { Log } from "../../../platform/log.ts";
import { hashOf } from "../../../platform/tokens.ts";
import { type ListReader, startListStreams } from "../../lists/streams.ts";
import { createBroadcastQueue } from "../../sse/broadcast-queue.ts";
import { htmlEvent, ownConnection } from "../../sse/event-stream.ts";
import { startHeartbeats } from "../../sse/heartbeats.ts";
import { relayTalk } from "../../talk/relay.ts";
import { type Audience, createAudience, type ViewerContext } from "./audience.ts";
import { createForecast, type Forecast } from "./forecast.ts";
import { startSeatStreams } from "./seat-streams.ts";

interface Reader extends Omit<ViewerContext, "viewer"> {
  readonly matchId: string;
  readonly session: { readonly token: string; readonly playerId: string } | undefined;
}

export interface Streams {
  /** Sends the present state, and from then on each change. Returns false if there is no such match. */
  open(response: ServerResponse, reader: Reader): Promise<boolean>;
  /** Does the same for the live list. */
  openList(response: ServerResponse, reader: ListReader): Promise<void>;
  /** Undefined while nobody follows the match here. */
  audienceOf(matchId: string): Audience | undefined;
  dropSignedOut(): Promise<void>;
  /** Ends every stream without counting anyone as gone. */
  stop(): Promise<void>;
}

interface Parts {
  readonly matches: Matches;
  readonly live: Live;
  readonly sessions: Sessions;
  readonly reviews: Reviews;
  readonly talk: Talk;
  readonly clock: Clock;
  readonly log: Log;
}

interface Followed {
  readonly audience: Audience;
  readonly forecast: Forecast;
  readonly seats: Set<(online: OnlineMatch) => void>;
  readonly unfollow: () => void;
  /** Streams that are open or opening. */
  users: number;
}

function chancesFor({ viewer, t }: Pick<ViewerContext, "viewer" | "t">, { forecast }: Followed): string {
  return viewer === "spectator" ? chancesUpdate(forecast.latest(), t) : "";
}

export function startStreams({ matches, live, sessions, reviews, talk, clock, log }: Parts): Streams {
  const followed = new Map<string, Followed>();
  const broadcast = createBroadcastQueue();
  const heartbeats = startHeartbeats(clock);
  const seats = startSeatStreams({ matches, sessions, clock });
  const remarks = relayTalk({ talk, followed, log });
  const lists = startListStreams(live, heartbeats, broadcast, clock);

  function follow(matchId: string): Followed {
    const entry: Followed = followed.get(matchId) ?? {
      audience: createAudience({ clock, broadcast, heartbeats, log }),
      forecast: createForecast(reviews, clock, () => entry.audience.aside((context) => chancesFor(context, entry))),
      seats: new Set(),
      users: 0,
      unfollow: matches.follow(matchId, (online) => {
        entry.forecast.show(entry.audience.show(online));
        for (const seat of entry.seats) seat(online);
      }),
    };
    followed.set(matchId, entry);
    entry.users++;
    return entry;
  }

  function unfollow(matchId: string, entry: Followed): void {
    if (--entry.users > 0) return;
    entry.unfollow();
    followed.delete(matchId);
  }

  function begin(response: ServerResponse, reader: Reader, entry: Followed, loaded: OnlineMatch): void {
    const { matchId, session, page, t } = reader;
    const online = entry.audience.show(loaded);
    const viewer = viewerOf(online, session?.playerId);
    const state = entry.audience.admit(response, { ...reader, viewer }, online);
    const asides = watchersUpdate(matches.watchers.countOf(matchId), t) + chancesFor({ viewer, t }, entry);
    heartbeats.adopt(response, htmlEvent(state + asides));
    if (session && viewer !== "spectator") {
      const seat = seats.keep(
        {
          response,
          seat: viewer,
          tokenHash: hashOf(session.token),
          answersHeartbeats: page !== undefined,
        },
        online,
      );
      entry.seats.add(seat);
      if (online.terms.talk) remarks.catchUp(matchId);
      response.once("close", () => entry.seats.delete(seat));
    } else {
      response.once("close", matches.watchers.add(matchId));
      response.once("close", entry.forecast.watch(online));
    }
  }

  matches.watchers.onChange((matchId) =>
    followed.get(matchId)?.audience.aside(({ t }) => watchersUpdate(matches.watchers.countOf(matchId), t)),
  );

  return {
    async open(response, reader) {
      await ownConnection(response);
      const { matchId } = reader;
      const entry = follow(matchId);
      let begun = false;
      try {
        const online = await matches.load(matchId);
        if (online && !response.destroyed) {
          begin(response, reader, entry, online);
          begun = true;
        }
        return online !== undefined;
      } finally {
        if (begun) response.once("close", () => unfollow(matchId, entry));
        else unfollow(matchId, entry);
      }
    },
    openList: (response, reader) => ownConnection(response).then(() => lists.open(response, reader)),
    audienceOf: (matchId) => followed.get(matchId)?.audience,
    dropSignedOut: seats.dropSignedOut,
    async stop() {
      await Promise.all([seats.stop(), lists.stop(), remarks.settled()]);
      await heartbeats.stop();
    },
  };
}
