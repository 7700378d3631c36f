import { count, gt } from "drizzle-orm";
import type { Settings } from "../../platform/config/settings.ts";
import type { Db } from "../../platform/db/database.ts";
import { databaseBytes, freeBytesIn } from "../../platform/db/disk.ts";
import { outbox } from "../../platform/events/tables.ts";
import { type Failure, lastBackupAt, recentFailures } from "../maintenance/index.ts";
import { pushes } from "../push/index.ts";

export interface Status {
  readonly databaseBytes: number;
  /** On the disk where this process keeps its files. It is infinite if the disk does not say. */
  readonly freeBytes: number;
  readonly lastBackupAt: number | undefined;
  readonly failures: readonly Failure[];
  /** Work that has failed, and waits to be tried again. */
  readonly retrying: readonly { readonly job: string; readonly count: number }[];
}

export async function statusOf(db: Db, { dataDir, databaseUrl }: Settings, now: number): Promise<Status> {
  const events = await db
    .select({ job: outbox.handler, count: count() })
    .from(outbox)
    .where(gt(outbox.failures, 0))
    .groupBy(outbox.handler);
  const unsent = await db.$count(pushes, gt(pushes.failures, 0));
  return {
    databaseBytes: await databaseBytes(db),
    // With Postgres, the folder need not exist.
    freeBytes: freeBytesIn(databaseUrl ? "." : dataDir),
    lastBackupAt: await lastBackupAt(dataDir),
    failures: await recentFailures(db, now),
    retrying: unsent > 0 ? [...events, { job: "push", count: unsent }] : events,
  };
}
