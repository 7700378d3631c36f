import { and, count, countDistinct, eq, gte, isNotNull, isNull, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { DAY_MS } from "../../platform/time.ts";
import { players } from "../accounts/index.ts";
import { hunts } from "../hunts/index.ts";
import { isRunning, type Matches, matches as matchRows, seats } from "../matches/index.ts";

/** The counts of one day in UTC. */
export interface Day {
  readonly at: number;
  /** Matches that had begun, and ended on this day. */
  readonly matches: number;
  readonly newPlayers: number;
  /** Players from an earlier day who finished a match or began a hunt. */
  readonly returningPlayers: number;
}

export interface Activity {
  readonly playing: number;
  readonly running: number;
  /** The last of them is today. */
  readonly days: readonly Day[];
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly matches: Pick<Matches, "playing">;
}

/** The number of the day, counted from 1970. */
const dayOf = (at: SQLWrapper): SQL<number> => sql`floor(extract(epoch from ${at}) / 86400)::int`;

const FIRST_COLUMN = sql`1`;

/** Counts from what the game stores anyway. Nothing is recorded for the sake of these figures. */
export async function activityOf({ db, clock, matches }: Parts, length: number): Promise<Activity> {
  const first = Math.floor(clock.now() / DAY_MS) - length + 1;
  const since = first * DAY_MS;
  const wasPlayed = and(gte(matchRows.endedAt, since), isNotNull(matchRows.startedAt));

  const ended = await db
    .select({ day: dayOf(matchRows.endedAt), total: count() })
    .from(matchRows)
    .where(wasPlayed)
    .groupBy(FIRST_COLUMN);
  const joined = await db
    .select({ day: dayOf(players.createdAt), total: count() })
    .from(players)
    .where(and(gte(players.createdAt, since), isNull(players.ownerId)))
    .groupBy(FIRST_COLUMN);
  const active = unionAll(
    db
      .select({ playerId: seats.playerId, day: dayOf(matchRows.endedAt).as("day") })
      .from(matchRows)
      .innerJoin(seats, eq(seats.matchId, matchRows.id))
      .where(wasPlayed),
    db
      .select({ playerId: hunts.playerId, day: dayOf(hunts.startedAt).as("day") })
      .from(hunts)
      .where(gte(hunts.startedAt, since)),
  ).as("active");
  const returned = await db
    .select({ day: active.day, total: countDistinct(players.id) })
    .from(active)
    .innerJoin(players, eq(players.id, active.playerId))
    .where(and(sql`${dayOf(players.createdAt)} < ${active.day}`, isNull(players.ownerId)))
    .groupBy(FIRST_COLUMN);

  const on = (rows: typeof ended, day: number): number => rows.find((row) => row.day === day)?.total ?? 0;
  return {
    playing: await matches.playing(),
    running: await db.$count(matchRows, and(isRunning, isNotNull(matchRows.startedAt))),
    days: Array.from({ length }, (_, index) => first + index).map((day) => ({
      at: day * DAY_MS,
      matches: on(ended, day),
      newPlayers: on(joined, day),
      returningPlayers: on(returned, day),
    })),
  };
}
