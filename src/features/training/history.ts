import { and, desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { type History, MOST_MATCHES, OPENING_SHOTS } from "../../bots/admiral/history.ts";
import { parseFleet } from "../../engine/notation/notation.ts";
import { unwrap } from "../../engine/result.ts";
import { fromStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { matches, moves, results } from "../matches/index.ts";
import { forgettings } from "./tables.ts";

/** The plain shots that the player chose themself, in order. */
const opening = sql<number[]>`to_json(array(
  select cell from ${moves} made, unnest(made.cells) with ordinality as fired(cell, place)
  where made.match_id = ${matches.id} and made.seat = ${results.seat} and made.author <> 'clock' and made.weapon is null
  order by made.number, place limit ${OPENING_SHOTS}
))`;

/** Selects the matches that began after the player last asked to be forgotten. */
export function isRemembered(playerId: string): SQL {
  return sql`${matches.createdAt} > coalesce((select at from ${forgettings} where player_id = ${playerId}), '-infinity')`;
}

/** A match has a result only once it is over, so a running one is never read. */
export async function historyOf(db: Db, playerId: string): Promise<History> {
  const rows = await db
    .select({ rules: matches.rules, fleets: matches.fleets, seat: results.seat, opening })
    .from(results)
    .innerJoin(matches, eq(matches.id, results.matchId))
    .where(and(eq(results.playerId, playerId), isNotNull(matches.first), isRemembered(playerId)))
    .orderBy(desc(results.number))
    .limit(MOST_MATCHES);
  return rows.reverse().map((row) => {
    const rules = fromStoredRules(row.rules);
    return { rules, fleet: unwrap(parseFleet(row.fleets[row.seat], rules)), opening: row.opening };
  });
}
