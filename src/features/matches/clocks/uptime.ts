import { and, eq, gte, inArray, type SQL, sql } from "drizzle-orm";
import type { Clock } from "../../../platform/clock.ts";
import type { Db } from "../../../platform/db/database.ts";
import { isRunning, matches, seats, uptime } from "../store/tables.ts";

const STAMP_EVERY_MS = 1000;
const LONGEST_GAP_MS = 3000;

const hasDeadline = sql`deadline is not null`;
const isDaily = sql`(terms->>'timeout' = 'one-turn')`;

export interface Uptime {
  /** Records that a process is running, after adding any downtime to the clocks. Call it before reading a clock. */
  ensure(): Promise<void>;
}

/** Moves another feature's clocks forward, in the transaction that moves those of the matches. */
export type DowntimeStep = (tx: Db, shift: SQL) => Promise<unknown>;

/** While `refuseIfUnwritable` throws, no uptime is recorded, so that time counts as downtime. */
export function createUptime(
  db: Db,
  clock: Clock,
  refuseIfUnwritable: () => void,
  steps: readonly DowntimeStep[],
  onShifted: (gapMs: number) => void,
): Uptime {
  let stampedAt = -Infinity;
  let stamping: Promise<void> | undefined;

  async function stamp(): Promise<void> {
    const now = clock.now();
    const stamped = await db
      .update(uptime)
      .set({ stampedAt: sql`greatest(${uptime.stampedAt}, ${sql.param(now, uptime.stampedAt)})` })
      .where(gte(uptime.stampedAt, now - LONGEST_GAP_MS))
      .returning();
    const gap = stamped.length > 0 ? 0 : await db.transaction((tx) => closeGap(tx, now, clock, steps));
    stampedAt = now;
    if (gap > 0) onShifted(gap);
    // A long wait for the database counts as downtime too.
    if (clock.now() - now > LONGEST_GAP_MS) await stamp();
  }

  return {
    async ensure() {
      refuseIfUnwritable();
      const age = clock.now() - stampedAt;
      if (age < STAMP_EVERY_MS) return;
      stamping ??= stamp().finally(() => {
        stamping = undefined;
      });
      await stamping;
    },
  };
}

/**
 * Moves every clock forward by the downtime. The row's lock lets only the first process to come back do so. Returns the
 * downtime, or 0 if no clock was running.
 */
async function closeGap(tx: Db, noticedAt: number, clock: Clock, steps: readonly DowntimeStep[]): Promise<number> {
  await tx.insert(uptime).values({ stampedAt: noticedAt }).onConflictDoNothing();
  const [last] = await tx.select().from(uptime).for("update");
  if (!last || noticedAt - last.stampedAt <= LONGEST_GAP_MS) return 0;

  // Many daily matches take seconds to move. They go first, or those seconds would be a new gap, again and again.
  const daily = await shiftDeadlines(tx, and(hasDeadline, isDaily), intervalOf(noticedAt - last.stampedAt));

  const now = clock.now();
  const gap = now - last.stampedAt;
  const shift = intervalOf(gap);
  for (const step of steps) await step(tx, shift);
  // A match with no deadline and no due seat has no clock to move.
  const timed = sql`(select id from ${matches} where ${isRunning} and ${hasDeadline} and ${isDaily} is not true
    union select match_id from ${seats} where due_at is not null)`;
  const others = await shiftDeadlines(tx, and(inArray(matches.id, timed), sql`${isDaily} is not true`), shift);
  await tx
    .update(seats)
    .set({
      seenAt: sql`least(greatest(${seats.seenAt}, ${matches.startedAt}) + ${shift}, ${sql.param(now, seats.seenAt)})`,
      expectedAt: sql`${seats.expectedAt} + ${shift}`,
      heardAt: sql`${seats.heardAt} + ${shift}`,
      dueAt: sql`${seats.dueAt} + ${shift}`,
    })
    .from(matches)
    .where(and(eq(matches.id, seats.matchId), inArray(matches.id, timed)));
  await tx.update(uptime).set({ stampedAt: now });
  return daily + others > 0 ? gap : 0;
}

function intervalOf(milliseconds: number): SQL {
  return sql`${milliseconds}::double precision * interval '1 millisecond'`;
}

/** The new version makes streams resend the clock, and fails any write that was decided on the old deadline. */
async function shiftDeadlines(tx: Db, which: SQL | undefined, shift: SQL): Promise<number> {
  const shifted = await tx
    .update(matches)
    .set({ deadline: sql`${matches.deadline} + ${shift}`, version: sql`${matches.version} + 1` })
    .where(and(isRunning, which))
    .returning({ id: matches.id });
  return shifted.length;
}
