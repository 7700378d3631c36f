import { and, desc, eq, gt, isNotNull, sql } from "drizzle-orm";
import { CLASSIC_SEA, cellsInFleet } from "../../engine/board/rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { players } from "../accounts/index.ts";
import { matches, moves, results } from "../matches/index.ts";
import { ratingChanges } from "../ratings/index.ts";

// Signs are counts for the operator to weigh. Nothing acts on them.

const LATEST = 30;

/** A sign that is a share of matches is pointed out only if there are at least this many. */
const LEAST = 5;

/** Master sinks the classic fleet in this few shots in fewer than one game in three hundred. */
const FEW_SHOTS = 24;

/** One count out of a larger one, and whether it is high enough to look into. */
interface Sign {
  readonly count: number;
  readonly of: number;
  readonly stands: boolean;
}

export interface Signs {
  /** Rated wins over accounts that are gone, or were under a day old and have played nobody else for rating. */
  readonly throwaways: Sign;
  /** Rated wins in which the opponent left or stayed away. */
  readonly givenUp: Sign;
  /** Wins over people, by sinking the classic fleet, that took very few shots. */
  readonly lucky: Sign;
  /** Matches against people in which the clock fired most of the player's shots. */
  readonly idle: Sign;
}

export async function signsOf(db: Db, playerId: string): Promise<Signs> {
  const wins = await db
    .select({
      reason: matches.reason,
      isThrowaway: sql<boolean>`${players.id} is null or (
        ${ratingChanges.at} - ${players.createdAt} < interval '1 day' and not exists (
          select from ${ratingChanges} other where other.player_id = ${players.id} and other.opponent_id <> ${playerId}))`,
    })
    .from(ratingChanges)
    .innerJoin(matches, eq(matches.id, ratingChanges.matchId))
    .leftJoin(players, eq(players.id, ratingChanges.opponentId))
    .where(and(eq(ratingChanges.playerId, playerId), gt(ratingChanges.after, ratingChanges.before)))
    .orderBy(desc(ratingChanges.number))
    .limit(LATEST);

  const played = await db
    .select({
      isFullWin: sql<boolean>`${results.won} and ${results.reason} = 'sunk' and ${results.hits} = ${cellsInFleet(CLASSIC_SEA)}`,
      shots: results.shots,
      isIdle: sql<boolean | null>`(select avg((author = 'clock')::int) > 0.5 from ${moves} made
        where made.match_id = "results".match_id and made.seat = "results".seat)`,
    })
    .from(results)
    .where(and(eq(results.playerId, playerId), isNotNull(results.opponentId)))
    .orderBy(desc(results.number))
    .limit(LATEST);
  const lucky = signOf(
    played.filter(({ isFullWin }) => isFullWin),
    ({ shots }) => shots <= FEW_SHOTS,
  );

  return {
    throwaways: signOf(wins, ({ isThrowaway }) => isThrowaway),
    givenUp: signOf(wins, ({ reason }) => reason !== "sunk"),
    // Chance gives an honest player one such win now and then, but seldom two.
    lucky: { ...lucky, stands: lucky.count >= 2 },
    idle: signOf(played, ({ isIdle }) => isIdle === true),
  };
}

function signOf<Row>(rows: readonly Row[], shows: (row: Row) => boolean): Sign {
  const count = rows.filter(shows).length;
  return { count, of: rows.length, stands: rows.length >= LEAST && count > rows.length / 2 };
}
