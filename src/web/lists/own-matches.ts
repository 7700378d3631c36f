import type { OwnMatches } from "../../../views/lists/props.ts";
import type { History } from "../../features/lists/index.ts";
import { isPausedTable } from "../../features/matches/index.ts";
import type { WebContext } from "../http/context.ts";
import { propsFor, type ViewParts } from "../matches/responses.tsx";

export interface OwnMatchParts extends ViewParts {
  readonly history: History;
}

interface Extent {
  readonly running: number;
  readonly past: number;
  readonly before?: number;
  /** If it is set, only matches against this player are returned. */
  readonly opponentId?: string;
}

/** Returns the visitor's running and past matches, up to the numbers in `extent`. */
export async function ownMatches(c: WebContext, parts: OwnMatchParts, extent: Extent): Promise<OwnMatches> {
  const { player } = c.var;
  if (!player) return { running: [], past: [], older: undefined, zone: "UTC" };
  const [loaded, page] = await Promise.all([
    parts.matches.runningFor(player.id, extent.running, extent.opponentId),
    parts.history.page(player.id, extent.past, extent.before, extent.opponentId),
  ]);
  const running = loaded
    .filter(({ match }) => !match.result)
    .map((online) => ({
      online: propsFor(c, parts, online).online,
      paused: isPausedTable(online, parts.clock.now()),
    }));
  return { running, ...page, zone: player.zone ?? "UTC" };
}
