import { setImmediate as nextTurn } from "node:timers/promises";
import { lte, sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { deleteWhere, type Sweep } from "../../platform/db/sweeping.ts";
import type { Log } from "../../platform/log.ts";
import { rateLimits } from "../../platform/rate-limit/tables.ts";
import type { AccountData } from "../account-data/index.ts";

const MAINTENANCE_MS = 10 * 60_000;
const SWEEP_MS = 60 * 60_000;

/** This table belongs to the platform, so no feature registers its sweep. */
const sweepRateLimits: Sweep = (db, now) => deleteWhere(db, rateLimits.key, lte(rateLimits.expire, new Date(now)));

export interface Maintenance {
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly log: Log;
  readonly accountData: Pick<AccountData, "sweeps">;
  /** The embedded database has none of Postgres's background workers. */
  readonly embedded: boolean;
}

/** Deletes expired rows, and vacuums the embedded database. Every process runs it, and none blocks another. */
export function startMaintenance({ db, clock, log, accountData, embedded }: Parts): Maintenance {
  let sweptAt = -Infinity;
  let stopping = false;

  /** Lets requests in between steps, as the embedded database would not. Returns false when it is time to stop. */
  async function mayGoOn(): Promise<boolean> {
    await nextTurn();
    return !stopping;
  }

  async function sweep(now: number): Promise<void> {
    const swept: Record<string, number> = {};
    const sweeps: [string, Sweep][] = [["rateLimits", sweepRateLimits], ...accountData.sweeps()];
    for (const [name, batches] of sweeps) {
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
    // Each analyze above replaced its table's statistics, and left dead rows in this catalog.
    await db.execute(sql`vacuum pg_statistic`);
    // Without a checkpoint, the write-ahead log would grow until the database is closed.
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
