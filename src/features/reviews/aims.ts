import { and, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import { REVIEW_FORMAT } from "../../analysis/review.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import { type Matches, matches as matchRows, results } from "../matches/index.ts";
import type { Reviews } from "./reviews.ts";
import { reviews as reviewRows } from "./tables.ts";

const LATEST_MATCHES = 20;
const MOST_WANTED = 200;
const REVIEW_EVERY_MS = 2000;

interface MatchAim {
  readonly id: string;
  readonly reviewed: boolean;
  /** From 0 to 1. It is null until the match is reviewed, and if the player chose no shot. */
  readonly aim: number | null;
}

interface LatestAims {
  /** Newest first. */
  readonly matches: readonly MatchAim[];
  /** The aims that are known, in the same order, and their mean. */
  readonly known: readonly number[];
  readonly mean: number | null;
  /** How many of the matches have yet to be reviewed. */
  readonly pending: number;
}

export interface Aims {
  /** The player's aim in their latest matches that meet a condition. It waits for one missing review, and queues the rest. */
  latestOf(playerId: string, which: SQL | undefined): Promise<LatestAims>;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly matches: Matches;
  readonly reviews: Reviews;
  readonly clock: Clock;
  readonly log: Log;
}

// Reviewing every match would cost more than playing it, so a match is reviewed here only when a page needs it.
export function startAims({ db, matches, reviews, clock, log }: Parts): Aims {
  const wanted = new Set<string>();

  const read = (playerId: string, which: SQL | undefined): Promise<MatchAim[]> =>
    db
      .select({
        id: results.matchId,
        reviewed: sql<boolean>`${reviewRows.matchId} is not null`,
        aim: sql<
          number | null
        >`case ${results.seat} when 0 then ${reviewRows.firstAim} else ${reviewRows.secondAim} end`,
      })
      .from(results)
      .innerJoin(matchRows, eq(matchRows.id, results.matchId))
      .leftJoin(reviewRows, and(eq(reviewRows.matchId, results.matchId), eq(reviewRows.format, REVIEW_FORMAT)))
      .where(and(eq(results.playerId, playerId), which, gt(results.shots, 0)))
      .orderBy(desc(results.number))
      .limit(LATEST_MATCHES);

  async function review(id: string): Promise<void> {
    wanted.delete(id);
    try {
      const online = await matches.load(id);
      if (online) await reviews.ofMatch(online);
    } catch (err) {
      log.warn({ err }, "A match could not be reviewed for its aim");
    }
  }

  return {
    async latestOf(playerId, which) {
      let rows = await read(playerId, which);
      const newest = rows.find(({ reviewed }) => !reviewed);
      if (newest) rows = await review(newest.id).then(() => read(playerId, which));
      for (const { id, reviewed } of rows) if (!reviewed && wanted.size < MOST_WANTED) wanted.add(id);
      const known = rows.flatMap(({ aim }) => aim ?? []);
      const mean = known.length > 0 ? known.reduce((sum, aim) => sum + aim) / known.length : null;
      return { matches: rows, known, mean, pending: rows.filter(({ reviewed }) => !reviewed).length };
    },
    stop: clock.every(REVIEW_EVERY_MS, async () => {
      const [id] = wanted;
      if (id) await review(id);
    }),
  };
}
