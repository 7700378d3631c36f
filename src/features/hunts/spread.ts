import { and, count, eq, lt, sql } from "drizzle-orm";
import { localDay } from "../../platform/calendar.ts";
import type { Db } from "../../platform/db/database.ts";
import { players } from "../accounts/index.ts";
import { type Day, firstStartOf, lastStartOf } from "./days.ts";
import { hunts, shotCount } from "./tables.ts";

/** How many finished in each number of shots, fewest first. */
export type Spread = readonly { readonly shots: number; readonly hunters: number }[];

/** Leaves out players who joined on the day, since anyone could learn the fleet and replay it in a private window. */
export async function spreadOf(db: Db, day: Day): Promise<Spread> {
  // Those who joined before the day began anywhere are all included, so they are counted in one row for each zone.
  const longBefore = sql.param(firstStartOf(day) - 1, players.createdAt);
  const joinedAt = sql`greatest(${players.createdAt}, ${longBefore})`.mapWith(players.createdAt);
  const rows = await db
    .select({ shots: shotCount, zone: hunts.zone, joinedAt, hunters: count() })
    .from(hunts)
    .innerJoin(players, eq(players.id, hunts.playerId))
    .where(and(eq(hunts.fleetId, day), hunts.over, hunts.counts, lt(players.createdAt, lastStartOf(day))))
    .groupBy(sql`1, 2, 3`)
    .orderBy(shotCount);
  const spread = new Map<number, number>();
  for (const { shots, hunters } of rows.filter((row) => localDay(row.joinedAt, row.zone) < day))
    spread.set(shots, (spread.get(shots) ?? 0) + hunters);
  return [...spread].map(([shots, hunters]) => ({ shots, hunters }));
}
