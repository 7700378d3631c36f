import { statfsSync } from "node:fs";
import type { PGlite, Transaction } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { StartupError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { Db } from "./db.ts";

// PGlite does not fail when it cannot write its log: it tries again for ever, on the main thread. Even a query that
// only reads may write to that log, so no query at all is let through to a disk that is nearly full.

const MB = 1024 * 1024;

/** PGlite's log grows by files of 16 MB. With less than this it may be unable to open or close. */
export const FULL_BYTES = 24 * MB;
/** Below this the database is stopped. */
export const LOW_BYTES = 64 * MB;
/** The database resumes only with this much free, so that a disk at the limit does not stop it over and over. */
export const ENOUGH_BYTES = 80 * MB;
/** The space that a new database takes. */
export const NEW_DATABASE_BYTES = 48 * MB;

type FreeBytes = (folder: string) => number;

export interface DiskOptions {
  readonly freeBytes?: FreeBytes;
  readonly log?: Log;
}

/** A file system that reports no size, as some network mounts do, counts as having room. */
export function freeBytesIn(folder: string): number {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    return blocks === 0 ? Infinity : bavail * bsize;
  } catch {
    return Infinity;
  }
}

export async function databaseBytes(db: Db): Promise<number> {
  const [row] = await db
    .select({ bytes: sql<number>`bytes::float8` })
    .from(sql`pg_database_size(current_database()) bytes`);
  return row?.bytes ?? 0;
}

export function requireRoom(dataDir: string, bytes: number, { freeBytes = freeBytesIn }: DiskOptions): void {
  const free = freeBytes(dataDir);
  if (free >= bytes) return;
  throw new StartupError(
    `The disk of DATA_DIR ${dataDir} has ${Math.floor(free / MB)} MB free, and ${Math.ceil(bytes / MB)} MB are needed. Make room on it, or move DATA_DIR.`,
  );
}

/** Returns a check that throws while the disk is nearly full, with Postgres's error code for a full disk. */
export function roomCheck(dataDir: string, { freeBytes = freeBytesIn, log }: DiskOptions): () => void {
  let stopped = false;
  return () => {
    const free = freeBytes(dataDir);
    const isLow = free < (stopped ? ENOUGH_BYTES : LOW_BYTES);
    if (isLow !== stopped) {
      stopped = isLow;
      const facts = { dataDir, freeMb: Math.floor(free / MB), neededMb: ENOUGH_BYTES / MB };
      if (isLow) log?.error(facts, "The disk is nearly full, so the database and the clocks are stopped");
      else log?.info(facts, "The disk has room again");
    }
    if (isLow) throw Object.assign(new Error("the disk of DATA_DIR is nearly full"), { code: "53100" });
  };
}

/** Wraps the two methods that Drizzle calls, to run the check before each query. */
export function checkingEachQuery(client: PGlite, check: () => void): PGlite {
  const queryOn =
    (target: Pick<Transaction, "query">): Transaction["query"] =>
    async (...query) => {
      check();
      return target.query(...query);
    };
  const checked: Pick<PGlite, "query" | "transaction"> = {
    query: queryOn(client),
    transaction: (work) => client.transaction((tx) => work({ ...tx, query: queryOn(tx) })),
  };
  return checked as PGlite;
}
