import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import type { GivenNames } from "../accounts/index.ts";
import { sweepDrafts } from "./drafts.ts";
import { sweepEmptyGuests } from "./empty-guests.ts";
import { type Sweep, sweepCodes, sweepRateLimits, sweepRooms, sweepSessions } from "./expired.ts";

const MAINTENANCE_MS = 10 * 60_000;
const SWEEP_MS = 60 * 60_000;

/** Guests come last, since a room or a code that has just gone may have been all that one had. */
const sweepsFor = (names: GivenNames): Readonly<Record<string, Sweep>> => ({
  codes: sweepCodes,
  sessions: sweepSessions,
  rateLimits: sweepRateLimits,
  rooms: sweepRooms,
  drafts: sweepDrafts,
  guests: (db, now) => sweepEmptyGuests(db, now, names.all()),
});

export interface Maintenance {
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly log: Log;
  readonly names: GivenNames;
  /** The embedded database has none of Postgres's background workers. */
  readonly embedded: boolean;
}

/** Keeps the database from growing with what nobody needs. Every process does, and none is in another's way. */
export function startMaintenance({ db, clock, log, names, embedded }: Parts): Maintenance {
  let sweptAt = -Infinity;
  let stopping = false;

  /** Lets requests in between two steps, which the embedded database would not. Gives false when it is time to stop. */
  async function mayGoOn(): Promise<boolean> {
    await nextTurn();
    return !stopping;
  }

  async function sweep(now: number): Promise<void> {
    const swept: Record<string, number> = {};
    for (const [name, batches] of Object.entries(sweepsFor(names))) {
      for await (const rows of batches(db, now)) {
        if (rows > 0) swept[name] = (swept[name] ?? 0) + rows;
        if (!(await mayGoOn())) return;
      }
    }
    sweptAt = now;
    if (Object.keys(swept).length > 0) log.info({ swept }, "What had expired was removed");
  }

  async function vacuum(): Promise<void> {
    const tables = await db
      .select({ name: sql<string>`tablename` })
      .from(sql`pg_tables`)
      .where(sql`schemaname = current_schema()`);
    for (const { name } of tables) {
      if (!(await mayGoOn())) return;
      await db.execute(sql`vacuum (analyze) ${sql.identifier(name)}`);
    }
    // Each of those replaced its table's statistics, and left the old ones behind.
    await db.execute(sql`vacuum pg_statistic`);
    // Without one, its write-ahead log would grow until it is next closed.
    await db.execute(sql`checkpoint`);
  }

  const stop = clock.every(MAINTENANCE_MS, async () => {
    if (clock.now() - sweptAt >= SWEEP_MS - MAINTENANCE_MS / 2) await sweep(clock.now());
    if (embedded) await vacuum();
  });
  return {
    stop() {
      stopping = true;
      return stop();
    },
  };
}
