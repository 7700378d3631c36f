import { and, eq, lte, min, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { pushes, subscriptions } from "./tables.ts";

export type QueuedPush = typeof pushes.$inferSelect;

/** Queues a push for each of the player's browsers, in place of any that waits on the same subject. */
export async function enqueue(
  db: Db,
  playerId: string,
  push: Pick<QueuedPush, "subject" | "reminder" | "dueAt">,
): Promise<void> {
  const browsers = await db
    .select({ sessionId: subscriptions.sessionId })
    .from(subscriptions)
    .where(eq(subscriptions.playerId, playerId))
    .for("key share");
  if (browsers.length === 0) return;
  await db
    .insert(pushes)
    .values(browsers.map(({ sessionId }) => ({ sessionId, ...push, failures: 0 })))
    .onConflictDoUpdate({
      target: [pushes.sessionId, pushes.subject, pushes.reminder],
      set: { dueAt: push.dueAt, failures: 0 },
    });
}

/** Takes pushes that are due by putting them off until `until`. If this process then dies, another sends them. */
export function claim(db: Db, now: number, until: number, most: number): Promise<QueuedPush[]> {
  const due = db
    .select({ row: sql`ctid` })
    .from(pushes)
    .where(lte(pushes.dueAt, now))
    .orderBy(pushes.dueAt)
    .limit(most)
    .for("update", { skipLocked: true });
  return db.update(pushes).set({ dueAt: until }).where(sql`ctid = any(array${due})`).returning();
}

export async function earliestDue(db: Db): Promise<number> {
  const [row] = await db.select({ dueAt: min(pushes.dueAt) }).from(pushes);
  return row?.dueAt ?? Infinity;
}

/** Matches the push only while it is as it was claimed, so that newer news on its subject is not lost. */
function isClaimed({ sessionId, subject, reminder, dueAt }: QueuedPush): SQL | undefined {
  return and(
    eq(pushes.sessionId, sessionId),
    eq(pushes.subject, subject),
    eq(pushes.reminder, reminder),
    eq(pushes.dueAt, dueAt),
  );
}

export async function finish(db: Db, push: QueuedPush): Promise<void> {
  await db.delete(pushes).where(isClaimed(push));
}

export async function putOff(db: Db, push: QueuedPush, dueAt: number, failures = push.failures): Promise<void> {
  await db.update(pushes).set({ dueAt, failures }).where(isClaimed(push));
}
