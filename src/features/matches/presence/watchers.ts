import { and, eq, gt, lte, ne, or, sql } from "drizzle-orm";
import type { Clock } from "../../../platform/clock.ts";
import { slot } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import { newToken } from "../../../platform/tokens.ts";
import { watchers } from "../store/tables.ts";

const RENEW_MS = 4000;
const LASTS_MS = 10_000;

/** How many spectators hold a stream of each match, in all processes together. */
export interface Watchers {
  /** Counts one more spectator, until the returned function is called. */
  add(matchId: string): () => void;
  /** Returns the count as of the last `share`, so that many arrivals make one change. */
  countOf(matchId: string): number;
  /** Returns everything that has a count, as of the last `share`. */
  keys(): string[];
  onChange(listener: (matchId: string) => void): void;
  /** Stores this process's counts, and reads the others'. */
  share(): Promise<void>;
  withdraw(): Promise<void>;
}

/** `isFollowing` says whether any stream of this process could be sent a new count. */
export function createWatchers(db: Db, clock: Clock, isFollowing: () => boolean): Watchers {
  const process = newToken();
  const here = new Map<string, number>();
  const listeners: ((matchId: string) => void)[] = [];
  const elsewhere = db
    .select({ counts: watchers.counts })
    .from(watchers)
    .where(
      and(ne(watchers.process, sql.placeholder("process")), gt(watchers.stampedAt, slot("since", watchers.stampedAt))),
    )
    .prepare("watchers_elsewhere");
  let totals = new Map<string, number>();
  let storeAt = Infinity;
  let askedAt = -Infinity;

  function count(matchId: string, more: number): void {
    const next = (here.get(matchId) ?? 0) + more;
    if (next > 0) here.set(matchId, next);
    else here.delete(matchId);
    storeAt = 0;
  }

  /** Deletes this process's row, and the rows of dead processes. */
  async function withdraw(): Promise<void> {
    await db.delete(watchers).where(or(eq(watchers.process, process), lte(watchers.stampedAt, clock.now() - LASTS_MS)));
  }

  async function store(stampedAt: number): Promise<void> {
    storeAt = here.size > 0 ? stampedAt + RENEW_MS : Infinity;
    if (here.size === 0) return withdraw();
    const set = { counts: Object.fromEntries(here), stampedAt };
    await db
      .insert(watchers)
      .values({ process, ...set })
      .onConflictDoUpdate({ target: watchers.process, set });
  }

  return {
    add(matchId) {
      count(matchId, 1);
      return () => count(matchId, -1);
    },
    countOf(matchId) {
      askedAt = clock.now();
      return totals.get(matchId) ?? 0;
    },
    keys() {
      askedAt = clock.now();
      return [...totals.keys()];
    },
    onChange: (listener) => void listeners.push(listener),
    async share() {
      const now = clock.now();
      if (now >= storeAt) await store(now);
      // An idle server reads nothing. The first page after that gets the count from its stream, a moment later.
      if (here.size + totals.size === 0 && !isFollowing() && now - askedAt > LASTS_MS) return;
      const rows = await elsewhere.execute({ process, since: now - LASTS_MS });
      const before = totals;
      totals = new Map(here);
      for (const [id, more] of rows.flatMap(({ counts }) => Object.entries(counts))) {
        totals.set(id, (totals.get(id) ?? 0) + more);
      }
      for (const id of new Set([...before.keys(), ...totals.keys()])) {
        if (before.get(id) !== totals.get(id)) for (const listener of listeners) listener(id);
      }
    },
    withdraw,
  };
}
