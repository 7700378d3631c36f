import { and, eq } from "drizzle-orm";
import type { OnlineInput, OnlineJobName, OnlineOutput } from "../../analysis/online-jobs.ts";
import { REVIEW_FORMAT, type Review } from "../../analysis/review.ts";
import type { BattleState } from "../../analysis/winning.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import { createThread } from "../../platform/thread.ts";
import type { OnlineMatch } from "../matches/index.ts";
import { createQueue } from "./queue.ts";
import { reviews } from "./tables.ts";

/** Pages wait for the jobs in this queue, so it is kept short. */
const MOST_JOBS = 12;
const MOST_WATCHED = 64;

/** Runs analysis in a worker thread. A method returns undefined when its queue is full, and may be called again. */
export interface Reviews {
  /** The review of a match that is over. It is computed once, and then kept. */
  ofMatch(online: OnlineMatch): Promise<Review | undefined>;
  /** Starts computing it, and does not wait. */
  prepare(online: OnlineMatch): void;
  /** The review, if it has been computed already. */
  kept(matchId: string): Promise<Review | undefined>;
  /** Returns seat 0's chance of winning. If several calls for one match are waiting, only the latest gets a result. */
  chanceOfWinning(matchId: string, battle: BattleState): Promise<number | undefined>;
  /** Runs a job. Concurrent calls with the same name and key share one result. */
  work<Name extends OnlineJobName>(
    name: Name,
    key: string,
    input: OnlineInput<Name>,
  ): Promise<OnlineOutput<Name> | undefined>;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly log: Log;
  readonly workerPath: string;
}

export function startReviews({ db, log, workerPath }: Parts): Reviews {
  const thread = createThread(workerPath, "The analysis worker", log);
  // Each queue hands the thread one job at a time, so they take turns and neither can starve the other.
  const jobs = createQueue(MOST_JOBS);
  const watched = createQueue(MOST_WATCHED);
  const underWay = new Map<string, Promise<unknown>>();

  function shared<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    if (!underWay.has(key))
      underWay.set(
        key,
        task().finally(() => underWay.delete(key)),
      );
    return underWay.get(key) as Promise<Value>;
  }

  const work: Reviews["work"] = (name, key, input) =>
    shared(`${name} ${key}`, () => jobs.run(`${name} ${key}`, () => thread.ask({ name, input })));

  async function kept(matchId: string): Promise<Review | undefined> {
    const [row] = await db
      .select({ review: reviews.review })
      .from(reviews)
      .where(and(eq(reviews.matchId, matchId), eq(reviews.format, REVIEW_FORMAT)));
    return row?.review;
  }

  async function keptOrComputed({ id, match }: OnlineMatch): Promise<Review | undefined> {
    const found = await kept(id);
    if (found) return found;
    const review = await work("review", id, viewFor(match, "spectator"));
    if (!review) return undefined;
    const row = { format: REVIEW_FORMAT, firstAim: review.sides[0].aim, secondAim: review.sides[1].aim, review };
    await db
      .insert(reviews)
      .values({ matchId: id, ...row })
      .onConflictDoUpdate({ target: reviews.matchId, set: row });
    return review;
  }

  return {
    work,
    kept,
    async ofMatch(online) {
      if (online.match.phase !== "over") throw new RangeError("Only a match that is over has a review");
      return shared(online.id, () => keptOrComputed(online));
    },
    prepare(online) {
      shared(online.id, () => keptOrComputed(online)).catch((err: unknown) =>
        log.warn({ err }, "A match could not be reviewed"),
      );
    },
    chanceOfWinning: (matchId, input) => watched.run(matchId, () => thread.ask({ name: "winning", input })),
    stop: async () => void (await Promise.all([jobs.stop(), watched.stop(), thread.stop()])),
  };
}
