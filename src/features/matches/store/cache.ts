import type { Clock } from "../../../platform/clock.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { Bus } from "../../../platform/events/bus.ts";
import { createMemo } from "../../../platform/memo.ts";
import { PLAYER_CHANGED } from "../../accounts/index.ts";
import { type OnlineMatch, viewerOf } from "../model/online-match.ts";
import { loaderOn } from "./loading.ts";

const LASTS_MS = 60_000;

/** The last committed state of each battle that this process has seen. It may be stale, above all in presence. */
export interface Cache {
  peek(id: string): OnlineMatch | undefined;
  keep(online: OnlineMatch): void;
  /** Reads the match from the database, and replays only the moves that the cached copy lacks. */
  load(id: string): Promise<OnlineMatch | undefined>;
}

export function createCache(db: Db, bus: Bus, clock: Clock): Cache {
  const battles = createMemo<OnlineMatch>(clock, LASTS_MS);
  const load = loaderOn(db);

  function keep(online: OnlineMatch): void {
    if (online.match.phase !== "battle") battles.delete(online.id);
    else if ((battles.get(online.id)?.version ?? 0) <= online.version) battles.set(online.id, online);
  }

  // A player's name and cosmetics change with no new version of their matches.
  bus.on(PLAYER_CHANGED, ({ playerId }) => battles.deleteWhere((online) => viewerOf(online, playerId) !== "spectator"));
  bus.onMissed(() => battles.deleteWhere(() => true));

  return {
    peek: battles.get,
    keep,
    async load(id) {
      const online = await load(id, battles.get(id)?.match);
      if (online) keep(online);
      return online;
    },
  };
}
