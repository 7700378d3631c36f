import { and, eq, inArray, lte, or, sql } from "drizzle-orm";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { RUN_MS } from "./runs.ts";
import { COUNTED_RUNS } from "./score.ts";
import { runFleets, runs } from "./tables.ts";

export function registerRangeData(accountData: DataRegistry): void {
  const { noTouch, practice, closesAt, scores } = runs;
  accountData.register("range", {
    tables: [runs],
    async export(db, { id, isBot }) {
      if (!isBot) return {};
      const made = await db
        .select({ noTouch, practice, closesAt, scores })
        .from(runs)
        .where(eq(runs.botId, id))
        .orderBy(runs.number);
      return { runs: made.map((run) => ({ ...run, closesAt: timeText(run.closesAt) })) };
    },
    sweeps: {
      runs(db, now) {
        const newer = db.$count(
          sql`${runs} newer`,
          sql`newer.bot_id = "runs".bot_id and newer.no_touch = "runs".no_touch and not newer.practice
            and newer.number > "runs".number and newer.closes_at <= ${timeText(now)}::timestamptz`,
        );
        return deleteWhere(
          db,
          runs.id,
          and(lte(closesAt, now - RUN_MS), or(practice, sql`${newer} >= ${COUNTED_RUNS}`)),
        );
      },
      runFleets: (db, now) =>
        deleteWhere(
          db,
          runFleets.runId,
          inArray(
            runFleets.runId,
            db
              .select({ id: runs.id })
              .from(runs)
              .where(lte(closesAt, now - RUN_MS)),
          ),
        ),
    },
  });
}
