import { and, desc, eq, gt, gte, inArray } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Cell } from "../../engine/board/cell.ts";
import { fleetText } from "../../engine/board/ship.ts";
import { parseFleet } from "../../engine/notation/notation.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result, refuse, unwrap } from "../../engine/result.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { isToken, newToken } from "../../platform/tokens.ts";
import {
  begunRun,
  freshFleets,
  longestOf,
  type Run,
  rangeRules,
  scoresOf,
  unfinishedOf,
  type VolleyRefusal,
  volley,
} from "./run.ts";
import { runFleets, runMoves, runs } from "./tables.ts";
import { type RunView, runViewOf } from "./view.ts";

export const RUN_MS = 60 * 60_000;

/** Starting one more closes the oldest, or a bot could keep its unlucky runs out of the table by leaving them open. */
const MOST_OPEN = 3;

const MOST_CACHED = 64;

export type RunRefusal =
  VolleyRefusal | { readonly reason: "no-such-run" | "run-over" } | { readonly reason: "stale"; readonly move: number };

export interface Runs {
  start(botId: string, choice: { readonly noTouch: boolean; readonly practice: boolean }): Promise<RunView>;
  /** A move that is sent again fires nothing, and gets the same answer. */
  fire(
    botId: string,
    id: string,
    cells: readonly Cell[],
    move: number | undefined,
  ): Promise<Result<RunView, RunRefusal>>;
}

function standingOf(run: Run): Pick<typeof runs.$inferSelect, "scores" | "total" | "squares"> {
  const scores = scoresOf(run);
  return {
    scores,
    total: scores.reduce((sum, score) => sum + score),
    squares: scores.reduce((sum, score) => sum + score ** 2, 0),
  };
}

export function createRuns({ db, clock, random }: { db: Db; clock: Clock; random: Random }): Runs {
  // The cache saves replaying every stored move for each request. Newer moves are still read from the database.
  const cache = new LRUCache<string, Run>({ max: MOST_CACHED });

  async function load(id: string, noTouch: boolean): Promise<Run | undefined> {
    const earlier = cache.get(id) ?? (await loadBegun(id, noTouch));
    if (!earlier) return undefined;
    const since = and(eq(runMoves.runId, id), gte(runMoves.number, earlier.move));
    const moves = await db.select().from(runMoves).where(since).orderBy(runMoves.number);
    const run = moves.reduce((before, { cells }) => unwrap(volley(before, cells)), earlier);
    cache.set(id, run);
    return run;
  }

  async function loadBegun(id: string, noTouch: boolean): Promise<Run | undefined> {
    const rules = rangeRules(noTouch);
    const [row] = await db.select().from(runFleets).where(eq(runFleets.runId, id));
    return (
      row &&
      begunRun(
        rules,
        row.fleets.split("\n").map((text) => unwrap(parseFleet(text, rules))),
      )
    );
  }

  /** Returns false if another request has made this move first. */
  function save(id: string, run: Run, cells: readonly Cell[]): Promise<boolean> {
    const ending = unfinishedOf(run).length === 0 && { closesAt: clock.now(), longest: longestOf(run) };
    return db.transaction(async (tx) => {
      const made = await tx
        .insert(runMoves)
        .values({ runId: id, number: run.move - 1, cells: [...cells] })
        .onConflictDoNothing()
        .returning({ number: runMoves.number });
      if (made.length > 0)
        await tx
          .update(runs)
          .set({ ...standingOf(run), ...ending })
          .where(eq(runs.id, id));
      return made.length > 0;
    });
  }

  const fire: Runs["fire"] = async (botId, id, cells, move) => {
    const isOwn = and(eq(runs.id, id), eq(runs.botId, botId));
    const [row] = isToken(id)
      ? await db.select({ noTouch: runs.noTouch, closesAt: runs.closesAt }).from(runs).where(isOwn)
      : [];
    if (!row) return refuse({ reason: "no-such-run" });
    const rules = rangeRules(row.noTouch);
    const before = await load(id, row.noTouch);
    if (before && move === before.move - 1) {
      const last = runViewOf(id, rules, before);
      if (last.landings.map(({ cell }) => cell).join() === cells.join()) return accept(last);
    }
    if (!before || row.closesAt <= clock.now()) return refuse({ reason: "run-over" });
    if (move !== undefined && move !== before.move) return refuse({ reason: "stale", move: before.move });
    const after = volley(before, cells);
    if (!after.ok) return after;
    if (!(await save(id, after.value, cells))) return fire(botId, id, cells, before.move);
    cache.set(id, after.value);
    return accept(runViewOf(id, rules, after.value));
  };

  return {
    fire,
    async start(botId, { noTouch, practice }) {
      const [id, now, rules] = [newToken(), clock.now(), rangeRules(noTouch)];
      const fleets = freshFleets(rules, random);
      const run = begunRun(rules, fleets);
      await db.transaction(async (tx) => {
        await tx.insert(runs).values({ id, botId, noTouch, practice, closesAt: now + RUN_MS, ...standingOf(run) });
        await tx.insert(runFleets).values({ runId: id, fleets: fleets.map(fleetText).join("\n") });
        const surplus = tx
          .select({ id: runs.id })
          .from(runs)
          .where(and(eq(runs.botId, botId), eq(runs.practice, practice), gt(runs.closesAt, now)))
          .orderBy(desc(runs.number))
          .offset(MOST_OPEN);
        await tx.update(runs).set({ closesAt: now }).where(inArray(runs.id, surplus));
      });
      cache.set(id, run);
      return runViewOf(id, rules, run);
    },
  };
}
