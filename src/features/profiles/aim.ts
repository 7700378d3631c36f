import { and, desc, eq, gt, sql } from "drizzle-orm";
import { REVIEW_FORMAT } from "../../analysis/review.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import type { Matches } from "../matches/index.ts";
import { matches as matchRows, results } from "../matches/index.ts";
import type { Reviews } from "../reviews/index.ts";
import { reviews as reviewRows } from "../reviews/index.ts";

const LATEST_MATCHES = 20;
const MOST_WANTED = 200;
const REVIEW_EVERY_MS = 2000;

export interface MeanAim {
  /** From 0 to 1. */
  readonly aim: number | null;
  readonly counted: number;
  /** Matches that will count once they have been reviewed. */
  readonly pending: number;
}

export interface Aims {
  /** Averages the player's latest public matches. It waits for at most one missing review, and queues the rest. */
  meanOf(playerId: string): Promise<MeanAim>;
  stop(): Promise<void>;
}

export interface AimParts {
  readonly db: Db;
  readonly matches: Matches;
  readonly reviews: Reviews;
  readonly clock: Clock;
  readonly log: Log;
}

// Reviewing every match would cost more than playing it, so a match is reviewed here only when a profile needs it.
export function startAims({ db, matches, reviews, clock, log }: AimParts): Aims {
  const wanted = new Set<string>();

  const latestOf = (playerId: string): Promise<{ id: string; reviewed: string | null; aim: number | null }[]> =>
    db
      .select({
        id: results.matchId,
        reviewed: reviewRows.matchId,
        aim: sql<
          number | null
        >`case ${results.seat} when 0 then ${reviewRows.firstAim} else ${reviewRows.secondAim} end`,
      })
      .from(results)
      .innerJoin(matchRows, eq(matchRows.id, results.matchId))
      .leftJoin(reviewRows, and(eq(reviewRows.matchId, results.matchId), eq(reviewRows.format, REVIEW_FORMAT)))
      .where(and(eq(results.playerId, playerId), eq(matchRows.listed, true), gt(results.shots, 0)))
      .orderBy(desc(results.number))
      .limit(LATEST_MATCHES);

  async function review(id: string): Promise<void> {
    wanted.delete(id);
    try {
      const online = await matches.load(id);
      if (online) await reviews.ofMatch(online);
    } catch (err) {
      log.warn({ err }, "A match could not be reviewed for a profile");
    }
  }

  return {
    async meanOf(playerId) {
      let rows = await latestOf(playerId);
      const newest = rows.find(({ reviewed }) => !reviewed);
      if (newest) rows = await review(newest.id).then(() => latestOf(playerId));
      const pending = rows.filter(({ reviewed }) => !reviewed);
      for (const { id } of pending) if (wanted.size < MOST_WANTED) wanted.add(id);
      const aims = rows.flatMap(({ aim }) => aim ?? []);
      const aim = aims.length > 0 ? aims.reduce((sum, each) => sum + each) / aims.length : null;
      return { aim, counted: aims.length, pending: pending.length };
    },
    stop: clock.every(REVIEW_EVERY_MS, async () => {
      const [id] = wanted;
      if (id) await review(id);
    }),
  };
}
