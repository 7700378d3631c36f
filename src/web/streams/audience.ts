import type { ServerResponse } from "node:http";
import type { OnlineProps } from "../../../views/online/props.ts";
import { stageUpdate, statusUpdate, updateSince } from "../../../views/online/update.tsx";
import type { Viewer } from "../../engine/seat.ts";
import type { OnlineMatch } from "../../features/matches/online-match.ts";
import { type OnlineView, onlineViewFor, versionFor } from "../../features/matches/online-view.ts";
import type { Clock } from "../../platform/clock.ts";
import type { CrowdQueue } from "./crowd-queue.ts";
import { htmlEvent, sendEvent } from "./event-stream.ts";

/** All that decides what a stream is sent, apart from the match. */
export interface Vantage extends Pick<OnlineProps, "t" | "wardrobe" | "origin"> {
  readonly viewer: Viewer;
}

/** Streams that are sent the same bytes, which are therefore rendered once. */
interface Group extends Vantage {
  readonly responses: Set<ServerResponse>;
  shown: OnlineView;
  /** The update that led to `shown`. */
  last?: { readonly since: number; readonly html: string };
  /** A spectators' whole stage, for the next to arrive. */
  stage?: string;
}

/** Everyone who follows one match through this process. */
export interface Audience {
  /** Gives the newest version that it has been shown. */
  show(online: OnlineMatch): OnlineMatch;
  /** Adds a stream, and gives the present state to send it first. The match is the one that `show` gave. */
  admit(response: ServerResponse, vantage: Vantage, online: OnlineMatch): string;
  /** Sends what belongs to no version of the match, such as the number of watchers. */
  aside(render: (vantage: Vantage) => string): void;
  /** The update between these versions, if it has just been rendered for this vantage. */
  rendered(vantage: Vantage, since: number, version: number): string | undefined;
}

// Only a room's host is shown the origin, so spectators of one language are one group whatever address they used.
function keyOf({ viewer, t, origin }: Vantage): string {
  return viewer === "spectator" ? t.site.language : `${viewer} ${t.site.language} ${origin}`;
}

export function createAudience(clock: Clock, toCrowd: CrowdQueue): Audience {
  const groups = new Map<string, Group>();
  let newest: OnlineMatch | undefined;

  function send({ viewer, responses }: Group, html: string): void {
    const event = htmlEvent(html);
    if (viewer === "spectator") toCrowd([...responses], event);
    else for (const response of responses) sendEvent(response, event);
  }

  function advance(group: Group, online: OnlineMatch): void {
    const { viewer, shown, t, wardrobe, origin } = group;
    if (versionFor(online, viewer) <= shown.version) return;
    group.shown = onlineViewFor(online, viewer, clock.now());
    group.last = { since: shown.version, html: updateSince(shown, { online: group.shown, t, wardrobe, origin }) };
    group.stage = undefined;
    send(group, group.last.html);
  }

  function show(online: OnlineMatch): OnlineMatch {
    if (newest && newest.version > online.version) return newest;
    newest = online;
    // Whoever was fired at hears first, then the shooter, then the spectators.
    const shooter = online.match.moves.at(-1)?.seat;
    const rank = ({ viewer }: Group): number => (viewer === "spectator" ? 2 : viewer === shooter ? 1 : 0);
    for (const group of [...groups.values()].sort((one, other) => rank(one) - rank(other))) advance(group, online);
    return online;
  }

  return {
    show,
    admit(response, vantage, online) {
      const { viewer, t, wardrobe, origin } = vantage;
      const view = onlineViewFor(online, viewer, clock.now());
      const key = keyOf(vantage);
      const group: Group = groups.get(key) ?? { viewer, t, wardrobe, origin, responses: new Set(), shown: view };
      groups.set(key, group);
      group.responses.add(response);
      response.once(
        "close",
        () => group.responses.delete(response) && group.responses.size === 0 && groups.delete(key),
      );

      const props = { online: view, t, wardrobe, origin };
      const stage = group.stage ?? stageUpdate(props);
      if (viewer === "spectator") group.stage = stage;
      return statusUpdate(props) + stage;
    },
    aside(render) {
      for (const group of groups.values()) {
        const html = render(group);
        if (html) send(group, html);
      }
    },
    rendered(vantage, since, version) {
      const group = groups.get(keyOf(vantage));
      return group?.shown.version === version && group.last?.since === since ? group.last.html : undefined;
    },
  };
}
