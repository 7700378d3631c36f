import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Rules } from "../../engine/board/rules.ts";
import { fromStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { type Clocks, matches, results, type Terms } from "../matches/index.ts";
import type { Aims } from "../reviews/index.ts";

/** The player's wins and losses against one other, in every match that they have ever finished. */
export type Score = readonly [wins: number, losses: number];

export interface Rivalry {
  /** The wins in a row of whoever won last: above zero for the player, and below for their friend. */
  readonly streak: number;
  /** Each one's mean aim in their latest matches together, the player's first. */
  readonly aims: readonly [number, number] | undefined;
}

function isAgainst(playerId: string, friend: string | PgColumn): SQL | undefined {
  return and(eq(results.opponentId, friend), eq(results.playerId, playerId));
}

export function scoreAgainst(playerId: string, friend: string | PgColumn): SQL<Score> {
  return sql<Score>`(select json_build_array(count(*) filter (where won), count(*) filter (where not won))
    from ${results} where ${isAgainst(playerId, friend)})`;
}

export async function lastRules(
  db: Db,
  playerId: string,
  friendId: string,
): Promise<{ rules: Rules; clocks: Clocks; terms: Terms | null } | undefined> {
  const [row] = await db
    .select({ rules: matches.rules, clocks: matches.clocks, terms: matches.terms })
    .from(results)
    .innerJoin(matches, eq(matches.id, results.matchId))
    .where(isAgainst(playerId, friendId))
    .orderBy(desc(results.number))
    .limit(1);
  return row && { ...row, rules: fromStoredRules(row.rules) };
}

export async function rivalryOf(db: Db, aims: Aims, playerId: string, friendId: string): Promise<Rivalry> {
  const together = isAgainst(playerId, friendId);
  const since = (won: boolean): SQL<number> =>
    sql`count(*) filter (where won = ${won} and number > coalesce((select max(number) from ${results} where ${together} and won = ${!won}), 0))::int`;
  const [row] = await db
    .select({ wins: since(true), losses: since(false) })
    .from(results)
    .where(together);

  const { mean: theirs } = await aims.latestOf(friendId, eq(results.opponentId, playerId));
  const { mean: own } = await aims.latestOf(playerId, eq(results.opponentId, friendId));
  return {
    streak: (row?.wins ?? 0) - (row?.losses ?? 0),
    aims: own === null || theirs === null ? undefined : [own, theirs],
  };
}
