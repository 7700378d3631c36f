import type { ServerResponse } from "node:http";
import type { OnlineProps } from "../../../../views/matches/props.ts";
import { stageUpdate, statusUpdate, updateSince } from "../../../../views/matches/update.tsx";
import type { Viewer } from "../../../engine/match/seat.ts";
import type { Change, OnlineMatch } from "../../../features/matches/index.ts";
import { type OnlineView, onlineViewFor, versionFor } from "../../../features/matches/index.ts";
import type { Clock } from "../../../platform/clock.ts";
import type { Log } from "../../../platform/log.ts";
import type { BroadcastQueue } from "../../sse/broadcast-queue.ts";
import { htmlEvent, sendEvent } from "../../sse/event-stream.ts";
import type { Heartbeats } from "../../sse/heartbeats.ts";

/** All that decides what a stream is sent, apart from the match. */
export interface ViewerContext extends Pick<OnlineProps, "t" | "cosmeticUrls" | "origin"> {
  readonly viewer: Viewer;
  /** The id that one of our own pages sends with its stream and with its commands. */
  readonly page?: string;
}

/** Streams that are sent the same bytes, which are therefore rendered once. */
interface Group extends ViewerContext {
  /** Maps each stream to the id of the page that reads it. */
  readonly responses: Map<ServerResponse, string | undefined>;
  shown: OnlineView;
  /** When all of its streams were last sent something. */
  sentAt: number;
  /** The spectators' rendered stage, cached for the next arrival. Names and cosmetics change with no new version. */
  stage?: { readonly seats: string; readonly html: string };
}

/** Everyone who follows one match through this process. */
export interface Audience {
  /** Sends the match to every stream, and returns the newest version seen so far. */
  show(online: OnlineMatch): OnlineMatch;
  /** Adds a stream, and returns the current state to send it first. Pass the match that `show` returned. */
  admit(response: ServerResponse, context: ViewerContext, online: OnlineMatch): string;
  /** Returns the newest version of the match if this page has a stream here, and so has been sent all that there is. */
  streamedTo(page: string | undefined): OnlineMatch | undefined;
  /** Sends what belongs to no version of the match, such as the number of watchers. */
  aside(render: (context: ViewerContext) => string): void;
  /**
   * Returns a command's update for its response, and sends it to the player's other pages. Returns undefined if the
   * player has no stream in this process, or their streams are not at the version before the command.
   */
  respond(context: ViewerContext, change: Change): string | undefined;
}

// Only a room's host is shown the origin, so spectators of one language are one group whatever address they used.
function keyOf({ viewer, t, origin }: ViewerContext): string {
  return viewer === "spectator" ? t.site.language : `${viewer} ${t.site.language} ${origin}`;
}

interface Parts {
  readonly clock: Clock;
  readonly broadcast: BroadcastQueue;
  readonly heartbeats: Heartbeats;
  readonly log: Log;
}

export function createAudience({ clock, broadcast, heartbeats, log }: Parts): Audience {
  const groups = new Map<string, Group>();
  let newest: OnlineMatch | undefined;

  function send(group: Group, html: string, sparedPage?: string): void {
    const { viewer, responses } = group;
    if (viewer === "spectator") broadcast([...responses.keys()], htmlEvent(html));
    else {
      for (const [response, page] of responses) {
        if (page && page === sparedPage) heartbeats.postpone(response, group.sentAt);
        else sendEvent(response, htmlEvent(html));
      }
    }
    if (!sparedPage) group.sentAt = clock.now();
  }

  function advance(group: Group, online: OnlineMatch, sparedPage?: string): string | undefined {
    const { viewer, shown, t, cosmeticUrls, origin } = group;
    if (versionFor(online, viewer) <= shown.version) return undefined;
    group.shown = onlineViewFor(online, viewer, clock.now());
    group.stage = undefined;
    const html = updateSince(shown, { online: group.shown, t, cosmeticUrls, origin });
    send(group, html, sparedPage);
    return html;
  }

  function catchUp(group: Group, online: OnlineMatch): void {
    try {
      advance(group, online);
    } catch (err) {
      log.error({ err }, "A shooter's stream failed");
    }
  }

  // The opponent is updated first. The shooter's streams wait one turn of the event loop. By then the response to the
  // shot has usually gone out, so the page that fired needs no copy on its stream.
  function show(online: OnlineMatch): OnlineMatch {
    if (newest && newest.version > online.version) return newest;
    const { moves } = online.match;
    const shooter = moves.length > (newest?.match.moves.length ?? Infinity) ? moves.at(-1)?.seat : undefined;
    newest = online;
    for (const group of groups.values()) {
      if (group.viewer === shooter) setImmediate(catchUp, group, online);
      else if (group.viewer !== "spectator") advance(group, online);
    }
    for (const group of groups.values()) if (group.viewer === "spectator") advance(group, online);
    return online;
  }

  return {
    show,
    admit(response, context, online) {
      const { viewer, t, cosmeticUrls, origin } = context;
      const view = onlineViewFor(online, viewer, clock.now());
      const key = keyOf(context);
      const group: Group = groups.get(key) ?? {
        viewer,
        t,
        cosmeticUrls,
        origin,
        responses: new Map(),
        shown: view,
        sentAt: 0,
      };
      groups.set(key, group);
      advance(group, online);
      group.responses.set(response, context.page);
      response.once(
        "close",
        () => group.responses.delete(response) && group.responses.size === 0 && groups.delete(key),
      );

      const props = { online: view, t, cosmeticUrls, origin };
      const seats = JSON.stringify(view.seats);
      const html = group.stage?.seats === seats ? group.stage.html : stageUpdate(props);
      if (viewer === "spectator") group.stage = { seats, html };
      return statusUpdate(props) + html;
    },
    streamedTo(page) {
      const hasPage = ({ viewer, responses }: Group): boolean =>
        viewer !== "spectator" && [...responses.values()].includes(page);
      return page !== undefined && [...groups.values()].some(hasPage) ? newest : undefined;
    },
    aside(render) {
      for (const group of groups.values()) {
        const html = render(group);
        if (html) send(group, html);
      }
    },
    respond(context, { before, after }) {
      const group = groups.get(keyOf(context));
      return group?.shown.version === versionFor(before, context.viewer)
        ? advance(group, after, context.page)
        : undefined;
    },
  };
}
