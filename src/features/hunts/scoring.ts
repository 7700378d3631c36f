import { eq } from "drizzle-orm";
import type { Marksmanship } from "../../analysis/review.ts";
import { blankHuntView, huntView, replayHunt } from "../../engine/match/hunt.ts";
import type { MatchView } from "../../engine/match/view.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import type { Reviews } from "../reviews/index.ts";
import { isHunt, type StoredHunt } from "./firing.ts";
import type { HiddenFleet } from "./fleets.ts";
import { hiddenFleets, hunts } from "./tables.ts";

export interface HuntResult {
  readonly shots: number;
  /** Null until Master has finished. */
  readonly par: number | null;
  /** Unset if the analysis queue was full. The next request tries again. */
  readonly marks: Marksmanship | undefined;
}

/** All that a hunter may know of their hunt. Even par is kept back until it is over, since it hints at the fleet. */
export interface HuntState {
  readonly view: MatchView;
  readonly result: HuntResult | undefined;
}

export interface Scoring {
  /**
   * Starts computing par in the background if the fleet has none, so a par that was lost in a crash is computed again.
   */
  wantPar(hidden: HiddenFleet): void;
  stateOf(hidden: HiddenFleet, stored: StoredHunt | undefined): Promise<HuntState>;
  stop(): Promise<void>;
}

/** Whether a finished hunt is still waiting for its par or its marks. */
export function isPending(result: HuntResult | undefined): boolean {
  return result !== undefined && (result.par === null || !result.marks);
}

export function createScoring(db: Db, reviews: Reviews, log: Log): Scoring {
  const working = new Map<string, Promise<void>>();

  async function storePar({ id, rules, fleet }: HiddenFleet): Promise<void> {
    const par = await reviews.work("par", id, { rules, fleet });
    if (par !== undefined) await db.update(hiddenFleets).set({ par }).where(eq(hiddenFleets.id, id));
  }

  function wantPar(hidden: HiddenFleet): void {
    if (hidden.par !== null || working.has(hidden.id)) return;
    const work = storePar(hidden)
      .catch((err: unknown) => log.error({ err }, "A par was not stored, and will be tried again"))
      .finally(() => working.delete(hidden.id));
    working.set(hidden.id, work);
  }

  async function marksOf(
    { id, rules, fleet }: HiddenFleet,
    stored: StoredHunt,
    { moves }: MatchView,
  ): Promise<Marksmanship | undefined> {
    const { playerId, aim, luck } = stored;
    if (luck !== null) return { aim, luck };
    const marks = await reviews.work("hunt", `${id} ${playerId}`, { rules, fleet, moves });
    if (marks) await db.update(hunts).set(marks).where(isHunt(id, playerId));
    return marks;
  }

  return {
    wantPar,
    async stateOf(hidden, stored) {
      if (!stored) return { view: blankHuntView(hidden.rules), result: undefined };
      const view = huntView(replayHunt(hidden.rules, hidden.fleet, stored.cells));
      const marks = stored.over ? await marksOf(hidden, stored, view) : undefined;
      wantPar(hidden);
      return { view, result: stored.over ? { shots: stored.cells.length, par: hidden.par, marks } : undefined };
    },
    stop: async () => void (await Promise.all(working.values())),
  };
}
