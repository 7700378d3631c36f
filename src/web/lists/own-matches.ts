import type { OwnMatches } from "../../../views/lists/props.ts";
import { isPausedTable } from "../../features/matches/index.ts";
import type { WebContext } from "../http/context.ts";
import { propsFor } from "../matches/responses.tsx";
import type { Services } from "../services.ts";

interface Extent {
  readonly running: number;
  readonly past: number;
  readonly before?: number;
}

/** At most so many of the visitor's running and past matches. */
export async function ownMatches(c: WebContext, services: Services, extent: Extent): Promise<OwnMatches> {
  const { player } = c.var;
  if (!player) return { running: [], past: [], older: undefined, zone: "UTC" };
  const [loaded, page] = await Promise.all([
    services.matches.runningFor(player.id, extent.running),
    services.history.page(player.id, extent.past, extent.before),
  ]);
  const running = loaded
    .filter(({ match }) => !match.result)
    .map((online) => ({
      online: propsFor(c, services, online).online,
      paused: isPausedTable(online, services.clock.now()),
    }));
  return { running, ...page, zone: player.zone ?? "UTC" };
}
