import { setImmediate as nextLoop } from "node:timers/promises";
import { and, eq, lte, sql } from "drizzle-orm";
import { SEATS } from "../../../engine/match/seat.ts";
import type { Clock } from "../../../platform/clock.ts";
import { slot } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import { isUnreachable } from "../../../platform/db/unreachable.ts";
import type { Bus } from "../../../platform/events/bus.ts";
import type { Log } from "../../../platform/log.ts";
import { createMemo } from "../../../platform/memo.ts";
import { MATCH_CHANGED } from "../events.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { isRunning, matches, seats } from "../store/tables.ts";
import type { Writer } from "../store/write-path.ts";
import type { BotTurns } from "./bot-turns.ts";
import { seatDueAt } from "./due.ts";
import type { Uptime } from "./uptime.ts";

/** The database is checked at least this often, because another process may set a deadline and then die. */
const RECHECK_MS = 2000;
/** While nothing is scheduled and no match has changed, it is asked less often. */
const IDLE_RECHECK_MS = 15_000;
/** A match whose tick has failed is left alone for this long, so that it cannot fill the log. */
const RETRY_MS = 5000;

/** Runs `tick` on each match whose deadline has passed or that has a seat due. No other match is read. */
export interface Sweep {
  /** Tells the sweep that this process has stored something that falls due at `dueAt`. */
  expect(dueAt: number | null): void;
  /** Stores presence, then ticks what is due. It is cheap to call often, since most calls make no query. */
  run(storePresence: () => Promise<void>): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Log;
  readonly uptime: Uptime;
  readonly play: Writer["play"];
  readonly botTurns: BotTurns;
}

export function createSweep({ db, bus, clock, log, uptime, play, botTurns }: Parts): Sweep {
  const { findDue, findEarliest } = statementsOn(db);
  const failed = createMemo<true>(clock, RETRY_MS);
  let earliest = Infinity;
  let checkedAt = -Infinity;
  let changedAt = -Infinity;
  const isIdle = (): boolean => earliest === Infinity && changedAt < checkedAt;
  bus.on(MATCH_CHANGED, () => {
    changedAt = clock.now();
  });

  function expect(dueAt: number | null): void {
    earliest = Math.min(earliest, dueAt ?? Infinity);
  }

  async function attend(id: string): Promise<void> {
    const now = clock.now();
    const change = await play(id, { type: "tick" });
    if (!change) return;
    botTurns.take(change.after, clock.now());
    await rescheduleSeats(db, change.after, now);
  }

  async function attendAll(): Promise<void> {
    for (const { id } of await findDue.execute({ now: clock.now() })) {
      if (botTurns.isThinking(id) || failed.get(id)) continue;
      await attend(id).catch((err: unknown) => {
        if (isUnreachable(err)) throw err;
        // One damaged match must not stop the clocks of the rest.
        log.error({ err }, "A match's clock failed");
        failed.set(id, true);
      });
      // The embedded database would otherwise let no request in until the last match was done.
      await nextLoop();
    }
  }

  async function readEarliest(): Promise<void> {
    const known = earliest;
    // Reset this first, so that a due time that is reported during the query is not lost.
    earliest = Infinity;
    try {
      const [found] = await findEarliest.execute();
      expect(found?.dueAt ?? null);
    } catch (error) {
      expect(known);
      throw error;
    }
    checkedAt = clock.now();
  }

  return {
    expect,
    async run(storePresence) {
      // Downtime matters only while a clock runs, so an idle server does not write the uptime row.
      if (earliest < Infinity) await uptime.ensure();
      await storePresence();
      if (earliest > clock.now() && clock.now() - checkedAt >= (isIdle() ? IDLE_RECHECK_MS : RECHECK_MS))
        await readEarliest();
      if (earliest > clock.now()) return;
      await attendAll();
      await readEarliest();
    },
  };
}

interface Statements {
  readonly findDue: { execute(values: { now: number }): Promise<{ id: string }[]> };
  readonly findEarliest: { execute(): Promise<{ dueAt: number | null }[]> };
}

function statementsOn(db: Db): Statements {
  const now = slot("now", matches.deadline);
  const findDue = db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isRunning, lte(matches.deadline, now)))
    .union(db.select({ id: seats.matchId }).from(seats).where(lte(seats.dueAt, now)))
    .prepare("due_matches");
  const findEarliest = db
    .select({
      dueAt: sql`least(min(${matches.deadline}), (select min(due_at) from ${seats}))`.mapWith(matches.deadline),
    })
    .from(matches)
    .where(isRunning)
    .prepare("earliest_due");
  return { findDue, findEarliest };
}

/** Stores each seat's next due time, unless newer presence has been stored since the match was read. */
async function rescheduleSeats(db: Db, online: OnlineMatch, now: number): Promise<void> {
  for (const seat of SEATS) {
    const state = online.seatStates[seat];
    const dueAt = seatDueAt(online, seat, now);
    if (!state || state.dueAt === dueAt) continue;
    const isAsRead = and(
      eq(seats.seenAt, state.seenAt),
      eq(seats.expectedAt, state.expectedAt),
      eq(seats.arrived, state.arrived),
    );
    await db
      .update(seats)
      .set({ dueAt })
      .where(and(eq(seats.matchId, online.id), eq(seats.seat, seat), isAsRead));
  }
}
