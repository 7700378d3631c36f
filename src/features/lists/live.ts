import { desc, sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import {
  isLive,
  isReplayable,
  type Matches,
  matches as matchRows,
  type OnlineMatch,
  type OnlineView,
  onlineViewFor,
} from "../matches/index.ts";

const MOST_BATTLES = 24;
/** When there are more battles than the list shows, the list is cached for this long. */
const BUSY_LASTS_MS = 1000;

/** A match as a spectator may know it. */
export interface Watched {
  readonly online: OnlineView;
  readonly watchers: number;
}

export interface LiveList {
  /** Public battles, the closest first. */
  readonly battles: readonly Watched[];
  readonly total: number;
  /** How many people are playing, in public or in private. */
  readonly playing: number;
  /** The last public match that was played to its end. It is set only when there is no battle. */
  readonly recent: OnlineView | undefined;
}

export interface Live {
  list(): Promise<LiveList>;
  /** Finds a public match, even one that has ended or is no longer among the closest. */
  find(id: string): Promise<Watched | undefined>;
}

export function closestBattles(db: Db): Promise<{ id: string; version: number; total: number }[]> {
  return db
    .select({ id: matchRows.id, version: matchRows.version, total: sql`count(*) over ()`.mapWith(Number) })
    .from(matchRows)
    .where(isLive)
    .orderBy(matchRows.margin, matchRows.createdAt, matchRows.id)
    .limit(MOST_BATTLES);
}

export function lastReplayable(db: Db): Promise<{ id: string }[]> {
  return db.select({ id: matchRows.id }).from(matchRows).where(isReplayable).orderBy(desc(matchRows.endedAt)).limit(1);
}

export function createLive(db: Db, matches: Matches, clock: Clock): Live {
  let kept: { list: Promise<LiveList>; until: number } | undefined;

  function watched(online: OnlineMatch): Watched {
    return { online: onlineViewFor(online, "spectator", clock.now()), watchers: matches.watchers.countOf(online.id) };
  }

  async function find(id: string): Promise<Watched | undefined> {
    const online = await matches.load(id);
    return online?.listed ? watched(online) : undefined;
  }

  async function read(): Promise<LiveList> {
    const rows = await closestBattles(db);
    const battles: Watched[] = [];
    for (const { id, version } of rows) {
      const online = await matches.loadAtLeast(id, version);
      if (online?.match.phase === "battle") battles.push(watched(online));
    }
    const [last] = battles.length === 0 ? await lastReplayable(db) : [];
    const ended = rows.length - battles.length;
    const recent = last && (await find(last.id))?.online;
    return { battles, total: (rows[0]?.total ?? 0) - ended, playing: await matches.playing(), recent };
  }

  return {
    find,
    async list() {
      if (kept && clock.now() < kept.until) return kept.list;
      const reading = { list: read(), until: Infinity };
      kept = reading;
      const busy = await reading.list.then(({ total }) => total > MOST_BATTLES).catch(() => false);
      reading.until = busy ? clock.now() + BUSY_LASTS_MS : 0;
      return reading.list;
    },
  };
}
