import { eq, inArray, lte, min, type SQLWrapper, sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { isUnreachable } from "../../platform/db/unreachable.ts";
import type { Bus } from "../../platform/events/bus.ts";
import type { Events } from "../../platform/events/events.ts";
import type { Log } from "../../platform/log.ts";
import { createMemo } from "../../platform/memo.ts";
import { type DowntimeStep, MATCH_ENDED, type Matches } from "../matches/index.ts";
import { MEMBER_DELETED, TOURNAMENT_DUE } from "./events.ts";
import { pairings, tournaments } from "./tables.ts";
import type { ChangeTournament } from "./write-path.ts";

const CHECK_MS = 250;
/** The table is read at least this often, since another process may store a due time and then die. */
const RUNNING_RECHECK_MS = 1000;
const IDLE_RECHECK_MS = 30_000;
/** A tournament whose change has failed is left alone for this long, so that it cannot fill the log. */
const RETRY_MS = 5000;

const isRunning = sql`phase = 'running'`;

/** A set start is a time of day, so only a running tournament's clocks move. */
export const giveDowntimeBack: DowntimeStep = (tx, shift) => {
  const { endsAt, pausedAt, dueAt, version } = tournaments;
  return tx
    .update(tournaments)
    .set({
      endsAt: sql`${endsAt} + ${shift}`,
      pausedAt: sql`${pausedAt} + ${shift}`,
      dueAt: sql`${dueAt} + ${shift}`,
      version: sql`${version} + 1`,
    })
    .where(isRunning);
};

export interface ScheduleParts {
  readonly db: Db;
  readonly bus: Bus;
  readonly events: Events;
  readonly matches: Pick<Matches, "uptime">;
  readonly clock: Clock;
  readonly log: Log;
}

/** Changes each tournament when it falls due. Returns the function that stops it. */
export function startSchedule(
  { db, bus, events, matches, clock, log }: ScheduleParts,
  change: ChangeTournament,
): () => Promise<void> {
  const failed = createMemo<true>(clock, RETRY_MS);
  let lookAt = 0;
  let isAnyRunning = false;

  async function makeDue(tx: Db, codes: string[] | SQLWrapper): Promise<() => void> {
    await tx.update(tournaments).set({ dueAt: clock.now() }).where(inArray(tournaments.code, codes));
    return () => bus.publish(TOURNAMENT_DUE, null);
  }

  async function attendAll(): Promise<void> {
    const due = await db
      .select({ code: tournaments.code })
      .from(tournaments)
      .where(lte(tournaments.dueAt, clock.now()));
    for (const { code } of due.filter((each) => !failed.get(each.code))) {
      await change(code).catch((err: unknown) => {
        if (isUnreachable(err)) throw err;
        log.error({ err }, "A tournament could not go on, and will be tried again");
        failed.set(code, true);
      });
    }
  }

  async function look(): Promise<number> {
    const running = sql<boolean>`exists (select from ${tournaments} where ${isRunning})`;
    const [found] = await db.select({ dueAt: min(tournaments.dueAt), running }).from(tournaments);
    isAnyRunning = found?.running ?? false;
    return found?.dueAt ?? Infinity;
  }

  events.on(MATCH_ENDED, {
    name: "tournaments",
    takes: ({ terms }) => terms.refereed === true,
    handle: (tx, { matchId }) =>
      makeDue(tx, tx.select({ code: pairings.code }).from(pairings).where(eq(pairings.matchId, matchId))),
  });
  events.on(MEMBER_DELETED, { name: "tournaments", handle: (tx, { code }) => makeDue(tx, [code]) });
  bus.on(TOURNAMENT_DUE, () => {
    lookAt = 0;
  });

  return clock.every(CHECK_MS, async () => {
    // An arena's clock runs even when no match's does. Unless uptime is recorded then, that time would count as downtime.
    if (isAnyRunning) await matches.uptime.ensure();
    if (clock.now() < lookAt) return;
    // This is set first, so that a notice which comes during the queries is not lost.
    lookAt = Infinity;
    const dueAt = await look().catch((error: unknown) => {
      lookAt = 0;
      throw error;
    });
    lookAt = Math.min(lookAt, dueAt, clock.now() + (isAnyRunning ? RUNNING_RECHECK_MS : IDLE_RECHECK_MS));
    if (dueAt <= clock.now()) await attendAll();
  });
}
