import { and, desc, eq, gt, gte, lt, not, type SQL, sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { crestOfProfile, players, profileKey, publicName } from "../accounts/index.ts";
import { START } from "./glicko.ts";
import { ratings, refunds } from "./tables.ts";
import { type LadderTerms, SETTLED_FOR_MS, TERMS } from "./terms.ts";

/** One player's line on the ladder. */
export interface Rung {
  /** A provisional rating has no place. */
  readonly place: number | null;
  readonly crest: number;
  readonly name: string;
  /** The key in the address of the player's profile. */
  readonly profile: string;
  readonly rating: number;
  readonly matches: number;
}

/** One player's rating, in whole points, and how near it is to being settled. */
export interface Rank {
  readonly rating: number;
  readonly deviation: number;
  readonly matches: number;
  readonly opponents: number;
  readonly terms: LadderTerms;
  readonly met: Readonly<Record<"deviation" | "opponents" | "days", boolean>>;
  /** The place on the leaderboard, which only a settled rating has. */
  readonly placing?: { readonly place: number; readonly among: number };
  /** Whether the operator keeps the player off the ladder. */
  readonly barred: boolean;
  /** The whole points that came back from opponents who were taken off it. */
  readonly refunded: number;
  /** The key of the profile. It is unset for a visitor who is not a player yet. */
  readonly profile?: string;
}

export interface Ladder {
  /** The best settled ratings. While those are few, the provisional ones of recent players follow them. */
  top(most: number): Promise<Rung[]>;
  rankOf(playerId: string | undefined): Promise<Rank>;
}

/** With fewer settled ratings than this, the ladder also lists provisional ones. */
const FEW_SETTLED = 20;
const UNRATED = { ...START, matches: 0, opponents: 0, barred: false };
const NONE_MET = { deviation: false, opponents: false, days: false };

export function createLadder(db: Db, clock: Clock): Ladder {
  const conditions = (): Record<keyof Rank["met"], SQL> => ({
    deviation: lt(ratings.deviation, TERMS.deviation),
    opponents: gte(ratings.opponents, TERMS.opponents),
    days: gt(ratings.ratedAt, clock.now() - SETTLED_FOR_MS),
  });
  const isSettled = (): SQL | undefined => and(not(ratings.barred), ...Object.values(conditions()));

  async function placingOf(rating: number): Promise<Rank["placing"]> {
    const [row] = await db
      .select({
        place: sql<number>`1 + count(*) filter (where ${gt(ratings.rating, rating)})::int`,
        among: sql<number>`count(*)::int`,
      })
      .from(ratings)
      .where(isSettled());
    return row;
  }

  async function rowOf(
    playerId: string,
  ): Promise<(Pick<Rank, "profile" | "met" | "refunded"> & { own: typeof ratings.$inferSelect | null }) | undefined> {
    const { deviation, opponents, days } = conditions();
    const holds = (condition: SQL): SQL<boolean> => sql`coalesce(${condition}, false)`;
    const met = { deviation: holds(deviation), opponents: holds(opponents), days: holds(days) };
    const refunded = sql<number>`(select round(coalesce(sum(points), 0))::int from ${refunds} where player_id = ${playerId})`;
    const [row] = await db
      .select({ profile: profileKey, own: ratings, met, refunded })
      .from(players)
      .leftJoin(ratings, eq(ratings.playerId, players.id))
      .where(eq(players.id, playerId));
    return row;
  }

  async function rungsWhere(condition: SQL | undefined, most: number): Promise<Rung[]> {
    const rows = await db
      .select({
        place: sql<number>`(rank() over (order by ${ratings.rating} desc))::int`,
        name: publicName,
        profile: profileKey,
        rating: ratings.rating,
        matches: ratings.matches,
      })
      .from(ratings)
      .innerJoin(players, eq(players.id, ratings.playerId))
      .where(condition)
      .orderBy(desc(ratings.rating), ratings.playerId)
      .limit(most);
    return rows.map((row) => ({ ...row, rating: Math.round(row.rating), crest: crestOfProfile(row.profile) }));
  }

  return {
    async top(most) {
      const settled = await rungsWhere(isSettled(), most);
      if (settled.length >= Math.min(most, FEW_SETTLED)) return settled;
      const isProvisional = and(not(ratings.barred), conditions().days, sql`not (${isSettled()})`);
      const provisional = await rungsWhere(isProvisional, most - settled.length);
      return [...settled, ...provisional.map((rung) => ({ ...rung, place: null }))];
    },
    async rankOf(playerId) {
      const {
        own,
        profile,
        met = NONE_MET,
        refunded = 0,
      } = (playerId === undefined ? undefined : await rowOf(playerId)) ?? {};
      const { rating, deviation, matches, opponents, barred } = own ?? UNRATED;
      const placing = !barred && Object.values(met).every(Boolean) ? await placingOf(rating) : undefined;
      // The deviation is rounded down, so that a value under the threshold is never shown as equal to it.
      const whole = { rating: Math.round(rating), deviation: Math.floor(deviation) };
      return { ...whole, matches, opponents, terms: TERMS, met, placing, barred, refunded, profile };
    },
  };
}
