import { and, desc, eq, isNull, ne, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Seat } from "../../engine/match/seat.ts";
import type { Db } from "../../platform/db/database.ts";
import { isToken } from "../../platform/tokens.ts";
import { type EquippedIds, hasProfileKey, playerColumns, players, profileKey } from "../accounts/index.ts";
import { type Identity, identityOf, matches, occupantFrom, results, seats } from "../matches/index.ts";
import type { MedalId, Medals } from "../medals/index.ts";
import { type Ladder, type Rank, ratingChanges } from "../ratings/index.ts";
import type { Aims } from "../reviews/index.ts";

const MOST_CHANGES = 100;
const MOST_MATCHES = 20;
const MOST_RECORDS = 1000;

export interface RatingStep {
  readonly before: number;
  readonly after: number;
  readonly deviation: number;
  readonly at: number;
}

export interface PublicMatch {
  readonly id: string;
  readonly opponent: Identity;
  readonly opponentSeat: Seat;
  readonly won: boolean | null;
  readonly shots: number;
  readonly endedAt: number | null;
  /** In whole points, if the match changed the player's rating. */
  readonly change: number | null;
}

interface MeanAim {
  /** From 0 to 1. */
  readonly aim: number | null;
  readonly counted: number;
  /** Matches that will count once they have been reviewed. */
  readonly pending: number;
}

/** What anyone may know of a player. Apart from the medals, none of it comes from a private match. */
export interface Profile {
  readonly name: string;
  readonly isBot: boolean;
  readonly equippedIds: EquippedIds;
  readonly rank: Rank;
  /** The latest changes to the rating, oldest first. */
  readonly steps: readonly RatingStep[];
  readonly record: { readonly wins: number; readonly losses: number };
  readonly aim: MeanAim;
  readonly medals: readonly MedalId[];
  /** Newest first. */
  readonly matches: readonly PublicMatch[];
}

export interface Profiles {
  find(key: string): Promise<{ id: string; profile: Profile } | undefined>;
  /** Returns the profile key of the player in that seat, unless they go by another name there. */
  keyAt(matchId: string, seat: Seat): Promise<string | undefined>;
}

interface Parts {
  readonly db: Db;
  readonly ladder: Ladder;
  readonly aims: Aims;
  readonly medals: Medals;
}

export function createProfiles({ db, ladder, aims, medals }: Parts): Profiles {
  const isPublic = and(eq(matches.id, results.matchId), eq(matches.listed, true));

  async function meanAimOf(playerId: string): Promise<MeanAim> {
    const { mean, known, pending } = await aims.latestOf(playerId, eq(matches.listed, true));
    return { aim: mean, counted: known.length, pending };
  }

  async function stepsOf(playerId: string): Promise<RatingStep[]> {
    const { before, after, deviation, at, number } = ratingChanges;
    const latest = await db
      .select({ before, after, deviation, at })
      .from(ratingChanges)
      .where(eq(ratingChanges.playerId, playerId))
      .orderBy(desc(number))
      .limit(MOST_CHANGES);
    return latest.reverse();
  }

  // Counting reads all of a player's matches, so the count is cached until they finish another.
  const records = new LRUCache<string, Profile["record"]>({ max: MOST_RECORDS });
  async function recordOf(playerId: string, latest: PublicMatch | undefined): Promise<Profile["record"]> {
    const key = `${playerId} ${latest?.id}`;
    const record = records.get(key) ?? (await countRecord(playerId));
    records.set(key, record);
    return record;
  }

  async function countRecord(playerId: string): Promise<Profile["record"]> {
    const [row] = await db
      .select({
        wins: sql<number>`count(*) filter (where won)::int`,
        losses: sql<number>`count(*) filter (where not won)::int`,
      })
      .from(results)
      .innerJoin(matches, isPublic)
      .where(eq(results.playerId, playerId));
    return row ?? { wins: 0, losses: 0 };
  }

  async function matchesOf(playerId: string): Promise<PublicMatch[]> {
    const rows = await db
      .select({
        id: matches.id,
        won: results.won,
        shots: results.shots,
        endedAt: matches.endedAt,
        opponentSeat: seats.seat,
        bot: seats.bot,
        player: playerColumns,
        rated: { before: ratingChanges.before, after: ratingChanges.after },
      })
      .from(results)
      .innerJoin(matches, isPublic)
      .innerJoin(seats, and(eq(seats.matchId, results.matchId), ne(seats.seat, results.seat)))
      .leftJoin(players, eq(players.id, seats.playerId))
      .leftJoin(ratingChanges, and(eq(ratingChanges.matchId, results.matchId), eq(ratingChanges.playerId, playerId)))
      .where(eq(results.playerId, playerId))
      .orderBy(desc(results.number))
      .limit(MOST_MATCHES);
    return rows.map(({ bot, player, rated, ...row }) => ({
      ...row,
      opponent: identityOf(occupantFrom(bot, player)),
      change: rated && Math.round(rated.after) - Math.round(rated.before),
    }));
  }

  return {
    async find(key) {
      const [player] = await db.select(playerColumns).from(players).where(hasProfileKey(key));
      if (!player) return undefined;
      const { id, name, equippedIds, isBot } = player;
      const latest = await matchesOf(id);
      const profile = {
        name,
        isBot,
        equippedIds,
        rank: await ladder.rankOf(id),
        steps: await stepsOf(id),
        record: await recordOf(id, latest[0]),
        matches: latest,
        medals: await medals.of(id),
        aim: await meanAimOf(id),
      };
      return { id, profile };
    },
    async keyAt(matchId, seat) {
      if (!isToken(matchId)) return undefined;
      const [row] = await db
        .select({ key: profileKey })
        .from(seats)
        .innerJoin(players, eq(players.id, seats.playerId))
        .where(and(eq(seats.matchId, matchId), eq(seats.seat, seat), isNull(seats.alias)));
      return row?.key;
    },
  };
}
