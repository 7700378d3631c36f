import { and, desc, eq, lte, sql } from "drizzle-orm";
import { fromStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { matches, results } from "../matches/index.ts";

/** No medal looks further back than this many results. */
const MOST_RESULTS = 500;

/** A player's results up to one match. Only a sunk fleet counts as a win. */
export interface Career {
  readonly wins: number;
  /** The wins since the last loss. A loss on the voyage costs nothing, so it is passed over. */
  readonly streak: number;
  /** The variants that they have won. */
  readonly variants: readonly string[];
}

export async function careerUpTo(db: Db, playerId: string, matchId: string): Promise<Career> {
  const own = eq(results.playerId, playerId);
  const last = db
    .select({ number: results.number })
    .from(results)
    .where(and(own, eq(results.matchId, matchId)));
  const rows = await db
    .select({ won: results.won, rules: matches.rules })
    .from(results)
    .innerJoin(matches, eq(matches.id, results.matchId))
    .where(
      and(
        own,
        lte(results.number, last),
        sql`case when won then ${results.reason} = 'sunk' else not won and not on_voyage end`,
      ),
    )
    .orderBy(desc(results.number))
    .limit(MOST_RESULTS);
  const wins = rows.filter(({ won }) => won);
  const lastLoss = rows.findIndex(({ won }) => !won);
  return {
    wins: wins.length,
    streak: lastLoss < 0 ? rows.length : lastLoss,
    variants: wins.map(({ rules }) => fromStoredRules(rules).variant),
  };
}
