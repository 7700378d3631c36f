import { and, eq, isNull, lte, sql } from "drizzle-orm";
import type { Db } from "../../../platform/db/database.ts";
import { isRunning, isUnstarted, matches, seats } from "../store/tables.ts";
import { AWAY_GRACE_MS, AWAY_SHARE, DESERTED_TABLE_MS } from "./timing.ts";

// These only narrow down where to look. `tick` decides, on the match as it then stands.

/** Matches whose deadline has passed, or whose clocks can start. */
export async function dueByClock(db: Db, now: number): Promise<string[]> {
  const id = { id: matches.id };
  const bothArrived = sql`(select count(*) from ${seats} where match_id = matches.id and arrived) = 2`;
  const rows = await db
    .select(id)
    .from(matches)
    .where(and(isRunning, lte(matches.deadline, now)))
    .union(db.select(id).from(matches).where(and(isUnstarted, bothArrived)));
  return rows.map((row) => row.id);
}

/** Matches with a seat that has left, come back or stayed away too long. */
export async function dueByPresence(db: Db, now: number): Promise<string[]> {
  const msSince = (column: typeof seats.seenAt | typeof seats.expectedAt): ReturnType<typeof sql> =>
    sql`(${now}::float8 - extract(epoch from ${column}) * 1000)`;
  const unseen = msSince(seats.seenAt);
  const absence = sql`((${matches.clocks} ->> 'absenceSeconds')::float8 * 1000)`;
  const away = sql`(${msSince(seats.expectedAt)} > ${AWAY_GRACE_MS} or ${unseen} > ${absence} * ${AWAY_SHARE}::float8)`;
  const toldAway = sql`(${matches.flags} -> ${seats.seat}::int ->> 'away')::boolean`;
  const rows = await db
    .selectDistinct({ id: matches.id })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .where(
      and(
        isRunning,
        isNull(seats.bot),
        sql`case when ${matches.startedAt} is null then ${matches.kind} = 'quick' and ${unseen} > ${DESERTED_TABLE_MS}
          else ${away} <> ${toldAway} or ${unseen} > ${absence} end`,
      ),
    );
  return rows.map((row) => row.id);
}
