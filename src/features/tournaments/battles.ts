import { and, sql } from "drizzle-orm";
import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import { type Matches, matches as matchRows, type OnlineView, onlineViewFor } from "../matches/index.ts";

const MOST_BATTLES = 7;
/** Another battle takes the first place only when its margin is this much smaller, so that the screen seldom switches. */
const STICKINESS = 4;

/** The closest of these battles first, as a spectator may know them. `shownId` names the one that is first now. */
export async function closestOf(
  { db, matches }: { db: Db; matches: Pick<Matches, "loadAtLeast"> },
  ids: readonly string[],
  { shownId = "", now }: { shownId?: string; now: number },
): Promise<OnlineView[]> {
  const { id, version, margin, createdAt } = matchRows;
  const rows = await db
    .select({ id, version })
    .from(matchRows)
    .where(and(isAmong(id, ids), sql`phase = 'battle'`))
    .orderBy(sql`${margin} - case when ${id} = ${shownId} then ${STICKINESS} else 0 end`, createdAt, id)
    .limit(MOST_BATTLES);
  const views: OnlineView[] = [];
  for (const row of rows) {
    const online = await matches.loadAtLeast(row.id, row.version);
    if (online) views.push(onlineViewFor(online, "spectator", now));
  }
  return views;
}
