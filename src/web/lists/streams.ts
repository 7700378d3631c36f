import type { ServerResponse } from "node:http";
import { listUpdate } from "../../../views/lists/live-update.tsx";
import type { ListProps } from "../../../views/lists/props.ts";
import type { Live, LiveList, Watched } from "../../features/lists/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { BroadcastQueue } from "../sse/broadcast-queue.ts";
import { htmlEvent } from "../sse/event-stream.ts";
import type { Heartbeats } from "../sse/heartbeats.ts";

const REFRESH_MS = 1000;
/** A featured battle that has ended stays this long, for its result to be seen. */
const LINGER_MS = 6000;

export interface ListReader extends Pick<ListProps, "t" | "cosmeticUrls" | "place"> {
  /** The battle that the reader's page features, and goes on featuring until it ends. */
  readonly featuredId?: string;
}

export interface ListStreams {
  open(response: ServerResponse, reader: ListReader): Promise<void>;
  stop(): Promise<void>;
}

/** Streams that are sent the same bytes. */
interface Group {
  readonly responses: Set<ServerResponse>;
  shown: ListProps;
  moveOnAt: number;
}

/** The live list as a reader should first see it. */
export async function listFor(live: Live, reader: ListReader): Promise<ListProps> {
  const { t, cosmeticUrls, place, featuredId } = reader;
  const list = await live.list();
  if (place === "home") return { t, cosmeticUrls, place, list };
  const held = featuredId === undefined ? undefined : await lookUp(live, list, featuredId);
  return { t, cosmeticUrls, place, list, featured: held?.online.match.phase === "battle" ? held : list.battles[0] };
}

async function lookUp(live: Live, list: LiveList, id: string): Promise<Watched | undefined> {
  return list.battles.find(({ online }) => online.id === id) ?? live.find(id);
}

export function startListStreams(
  live: Live,
  heartbeats: Heartbeats,
  broadcast: BroadcastQueue,
  clock: Clock,
): ListStreams {
  const groups = new Set<Group>();

  async function nextFeatured(group: Group, list: LiveList): Promise<Watched | undefined> {
    const { place, featured } = group.shown;
    if (place === "home") return undefined;
    const held = featured && (await lookUp(live, list, featured.online.id));
    group.moveOnAt = held?.online.match.phase === "over" ? Math.min(group.moveOnAt, clock.now() + LINGER_MS) : Infinity;
    return held && clock.now() < group.moveOnAt ? held : list.battles[0];
  }

  async function refresh(): Promise<void> {
    if (groups.size === 0) return;
    const list = await live.list();
    for (const group of groups) {
      const featured = await nextFeatured(group, list);
      const next = { ...group.shown, list, featured };
      const html = listUpdate(next, group.shown);
      group.shown = next;
      if (html) broadcast([...group.responses], htmlEvent(html));
    }
  }

  function groupFor(props: ListProps): Group {
    const isAlike = ({ shown }: Group): boolean =>
      shown.t === props.t && shown.place === props.place && shown.featured?.online.id === props.featured?.online.id;
    const group = [...groups].find(isAlike) ?? { responses: new Set(), shown: props, moveOnAt: Infinity };
    groups.add(group);
    return group;
  }

  return {
    async open(response, reader) {
      const props = await listFor(live, reader);
      if (response.destroyed) return;
      // The group catches up first, so that its next update builds on what the newcomer is sent.
      const group = groupFor(props);
      const news = listUpdate(props, group.shown);
      if (news) broadcast([...group.responses], htmlEvent(news));
      group.shown = props;
      group.responses.add(response);
      response.once(
        "close",
        () => group.responses.delete(response) && group.responses.size === 0 && groups.delete(group),
      );
      heartbeats.adopt(response, htmlEvent(listUpdate(props)));
    },
    stop: clock.every(REFRESH_MS, refresh),
  };
}
