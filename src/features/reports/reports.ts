import { and, countDistinct, desc, eq, lte, max, sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import { DAY_MS, timeText } from "../../platform/time.ts";
import { type DataRegistry, playerColumns, players, profileKey } from "../accounts/index.ts";
import { logAction } from "../admin-log/index.ts";
import { type Signs, signsOf } from "./signs.ts";
import { type ReportReason, reports } from "./tables.ts";

export const REPORTS_KEPT_MS = 90 * DAY_MS;

const MOST_CASES = 20;
const MOST_OF_ONE_PLAYER = 30;

export interface Report {
  readonly reason: ReportReason;
  readonly name: string;
  readonly matchId: string | null;
  readonly at: number;
  readonly open: boolean;
}

/** One player's open reports. */
export interface Case {
  readonly key: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly reporters: number;
  readonly reports: readonly Report[];
  readonly signs: Signs;
}

export interface Reports {
  /** While one is open, the same player's report for the same reason adds nothing. */
  file(reporterId: string, report: Pick<Report, "reason" | "name" | "matchId"> & { playerId: string }): Promise<void>;
  /** How many players have an open report. */
  count(): Promise<number>;
  /** Those with the most reporters come first. */
  cases(): Promise<Case[]>;
  about(playerId: string): Promise<Report[]>;
  /** With no reason, it closes all of the player's reports. */
  close(playerId: string, only?: ReportReason): Promise<void>;
}

export function createReports(db: Db, clock: Clock, accountData: DataRegistry): Reports {
  const { reason, name, matchId, at, open } = reports;
  const columns = { reason, name, matchId, at, open };

  accountData.register("reports", {
    tables: [reports],
    // Reports about the player are left out, since their times would show who made them.
    async export(from, { id }) {
      const made = await from.select(columns).from(reports).where(eq(reports.reporterId, id)).orderBy(at);
      return { reports: made.map((row) => ({ about: row.name, reason: row.reason, at: timeText(row.at) })) };
    },
    sweeps: { reports: (from, now) => deleteWhere(from, reports.number, lte(at, now - REPORTS_KEPT_MS)) },
  });

  const about: Reports["about"] = (playerId) =>
    db.select(columns).from(reports).where(eq(reports.playerId, playerId)).orderBy(desc(at)).limit(MOST_OF_ONE_PLAYER);

  return {
    about,
    async file(reporterId, report) {
      await db
        .insert(reports)
        .values({ ...report, reporterId, at: clock.now() })
        .onConflictDoNothing();
    },
    async count() {
      const [row] = await db
        .select({ cases: countDistinct(reports.playerId) })
        .from(reports)
        .where(eq(open, true));
      return row?.cases ?? 0;
    },
    async cases() {
      const reporters = sql<number>`count(distinct coalesce(${reports.reporterId}, ''))::int`;
      const rows = await db
        .select({ id: players.id, key: profileKey, name: players.name, isBot: playerColumns.isBot, reporters })
        .from(reports)
        .innerJoin(players, eq(players.id, reports.playerId))
        .where(eq(open, true))
        .groupBy(players.id)
        .orderBy(desc(reporters), desc(max(at)))
        .limit(MOST_CASES);
      const cases: Case[] = [];
      for (const { id, ...row } of rows)
        cases.push({ ...row, reports: (await about(id)).filter((each) => each.open), signs: await signsOf(db, id) });
      return cases;
    },
    close: (playerId, only) =>
      db.transaction(async (tx) => {
        const isOpen = and(eq(reports.playerId, playerId), eq(open, true), only && eq(reason, only));
        const closed = await tx.update(reports).set({ open: false }).where(isOpen).returning({ at });
        if (closed.length > 0) await logAction(tx, clock.now(), { action: "close-reports" }, playerId);
      }),
  };
}
