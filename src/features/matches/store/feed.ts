import { sql } from "drizzle-orm";
import type { Db } from "../../../platform/db/database.ts";
import type { Bus } from "../../../platform/events/bus.ts";
import type { Log } from "../../../platform/log.ts";
import { isToken } from "../../../platform/tokens.ts";
import { MATCH_CHANGED } from "../events.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import type { Cache } from "./cache.ts";
import { matches } from "./tables.ts";

type Follower = (online: OnlineMatch) => void;

interface Followed {
  readonly followers: Set<Follower>;
  version: number;
}

/** Brings each committed version of a match to its followers in this process, in order, possibly skipping some. */
export interface Feed {
  /** Follow first and load second, so that no change falls between the two. */
  follow(id: string, follower: Follower): () => void;
  /** Tells followers in every process about a change that this process has committed. */
  announce(online: OnlineMatch): void;
  hasFollowers(): boolean;
  /** Compares versions with the database, in case a notice was lost. */
  catchUp(): Promise<void>;
}

export function createFeed(db: Db, cache: Cache, bus: Bus, log: Log): Feed {
  const followed = new Map<string, Followed>();

  function deliver(online: OnlineMatch): void {
    const entry = followed.get(online.id);
    if (!entry || entry.version >= online.version) return;
    entry.version = online.version;
    for (const follower of entry.followers) {
      try {
        follower(online);
      } catch (err) {
        log.error({ err }, "A follower of a match failed");
      }
    }
  }

  const isBehind = (id: string, version: number): boolean => (followed.get(id)?.version ?? Infinity) < version;

  async function reach(id: string, version: number): Promise<void> {
    if (!isBehind(id, version)) return;
    const online = await cache.load(id);
    if (online) deliver(online);
  }

  async function catchUp(): Promise<void> {
    if (followed.size === 0) return;
    const known = [...followed].flatMap(([id, { version }]) => (isToken(id) ? `${id}:${version}` : []));
    const rows = await db
      .select({ id: matches.id, version: matches.version })
      .from(sql`unnest(string_to_array(${known.join()}, ',')) known`)
      .innerJoin(
        matches,
        sql`${matches.id} = split_part(known, ':', 1) and ${matches.version} > split_part(known, ':', 2)::int`,
      );
    for (const { id, version } of rows) await reach(id, version);
  }

  const warn = (err: unknown): void => log.warn({ err }, "A changed match could not be read");
  bus.on(MATCH_CHANGED, ({ id, version }) => {
    if (isBehind(id, version)) reach(id, version).catch(warn);
  });
  bus.onMissed(() => void catchUp().catch(warn));

  return {
    follow(id, follower) {
      const entry = followed.get(id) ?? { followers: new Set(), version: 0 };
      followed.set(id, entry);
      entry.followers.add(follower);
      return () => {
        if (entry.followers.delete(follower) && entry.followers.size === 0) followed.delete(id);
      };
    },
    announce(online) {
      cache.keep(online);
      deliver(online);
      bus.publish(MATCH_CHANGED, { id: online.id, version: online.version });
    },
    hasFollowers: () => followed.size > 0,
    catchUp,
  };
}
