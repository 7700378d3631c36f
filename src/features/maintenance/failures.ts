import { gt, lte, max, sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Mailer } from "../../platform/mail/mailer.ts";
import { DAY_MS } from "../../platform/time.ts";
import { type FailureKind, failures } from "./tables.ts";

/** Failures are kept long enough for an operator who looks once a week to see them all. */
const KEPT_MS = 14 * DAY_MS;

export interface Failure {
  readonly kind: FailureKind;
  readonly count: number;
  readonly lastAt: number | null;
}

/** Never rejects. If the database is what failed, the failure is only logged. */
export async function noteFailure(db: Db, kind: FailureKind, lastAt: number): Promise<void> {
  await db
    .insert(failures)
    .values({ kind, day: Math.floor(lastAt / DAY_MS), count: 1, lastAt })
    .onConflictDoUpdate({ target: [failures.kind, failures.day], set: { count: sql`${failures.count} + 1`, lastAt } })
    .then(() => db.delete(failures).where(lte(failures.lastAt, lastAt - KEPT_MS)))
    .catch(() => {});
}

export function recentFailures(db: Db, now: number): Promise<Failure[]> {
  return db
    .select({ kind: failures.kind, count: sql<number>`sum(${failures.count})::int`, lastAt: max(failures.lastAt) })
    .from(failures)
    .where(gt(failures.lastAt, now - KEPT_MS))
    .groupBy(failures.kind);
}

export function countingFailures(mailer: Mailer, db: Db, clock: Clock): Mailer {
  return {
    ...mailer,
    async send(write) {
      const delivery = await mailer.send(write);
      if (delivery !== "sent") await noteFailure(db, "mail", clock.now());
      return delivery;
    },
  };
}
