import { sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { isUnreachable, isUnwritable } from "../../platform/db/unreachable.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { topic } from "../../platform/events/topic.ts";
import type { Log } from "../../platform/log.ts";
import { rateLimits } from "../../platform/rate-limit/tables.ts";

const TIMEOUT_MS = 2000;
const PROBE_MS = 2500;
/** A probe that takes longer than this means an outage. A database that is only busy responds sooner. */
const SILENT_MS = 5000;

/** One process tells the others that a write has failed. */
const WRITE_FAILED = topic<null>("write-failed");

/** This statement changes nothing, but a read-only database refuses it. */
const EMPTY_WRITE = sql`delete from ${rateLimits} where false`;
/** A full disk still accepts rows that fit into existing pages, so the probe must allocate new ones. */
const GROWING_WRITE = sql`do $$ begin
  create table flotilla_room_probe as select generate_series(1, 10000);
  drop table flotilla_room_probe;
end $$`;

export interface Health {
  /** Whether the database accepts a write in time. Concurrent callers share one query. */
  isDatabaseUp(): Promise<boolean>;
  /**
   * Throws while the database refuses writes or leaves the probe unanswered. A dead link does not close the connection,
   * so requests would otherwise hang for minutes.
   */
  refuseIfDown(): void;
  /** Throws after a write has failed on a full or read-only database, until a probe succeeds. */
  refuseIfUnwritable(): void;
  /** Takes note of a failure, which may be the first sign of a full disk. */
  report(error: unknown): void;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Log;
  /** The embedded database has no link that could die in silence, so it is probed only to see a full disk recover. */
  readonly embedded: boolean;
}

export function startHealth({ db, bus, clock, log, embedded }: Parts): Health {
  let asking: Promise<boolean> | undefined;
  let askedAt = 0;
  let unwritable = false;

  function report(err: unknown): void {
    if (unwritable || !isUnwritable(err)) return;
    log.error({ err }, "The database takes no writes, so pages answer 503 and the clocks are stopped");
    unwritable = true;
    // Every process must stop, since one that went on recording uptime would keep all the clocks running.
    bus.publish(WRITE_FAILED, null);
  }

  function refuseIfUnwritable(): void {
    if (unwritable) throw Object.assign(new Error("The database takes no writes"), { code: "UNWRITABLE" });
  }

  bus.on(WRITE_FAILED, () => {
    unwritable = true;
  });

  async function ask(): Promise<boolean> {
    askedAt = clock.now();
    try {
      if (!unwritable) {
        await db.execute(EMPTY_WRITE);
      } else {
        await db.execute(GROWING_WRITE).catch((error: unknown) => {
          // A database user who may not create tables would fail for ever, so the next real write decides.
          if (isUnreachable(error)) throw error;
        });
        unwritable = false;
        log.info("The database takes writes again");
      }
      return !unwritable;
    } catch (error) {
      report(error);
      return false;
    } finally {
      asking = undefined;
    }
  }

  function isDatabaseUp(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, TIMEOUT_MS, false);
      asking ??= ask();
      void asking.then(resolve).finally(() => clearTimeout(timer));
    });
  }

  return {
    isDatabaseUp,
    report,
    refuseIfUnwritable,
    refuseIfDown() {
      refuseIfUnwritable();
      if (asking && clock.now() - askedAt > SILENT_MS)
        throw Object.assign(new Error("The database does not answer"), { code: "ETIMEDOUT" });
    },
    stop: clock.every(PROBE_MS, async () => {
      if (unwritable || !embedded) await isDatabaseUp();
    }),
  };
}
