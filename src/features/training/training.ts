import { and, eq, sql } from "drizzle-orm";
import type { Habits } from "../../analysis/habits.ts";
import { CAPTAINS } from "../../bots/captains/captains.ts";
import type { Clock } from "../../platform/clock.ts";
import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { type Matches, results, seats } from "../matches/index.ts";
import type { Aims, Reviews } from "../reviews/index.ts";
import { historyOf, isRemembered } from "./history.ts";
import { createPuzzles, type NamedPuzzle, type Puzzles } from "./puzzles.ts";
import { forgettings } from "./tables.ts";

const HIDING_BY_HABIT = Object.entries(CAPTAINS).flatMap(([id, { hides }]) => (hides ? [id] : []));

/** A review's odds know nothing of a captain's habit, so those fights give no aim and no puzzle. */
const isGraded = sql`not exists (
  select from ${seats} where ${seats.matchId} = ${results.matchId} and ${isAmong(seats.bot, HIDING_BY_HABIT)}
)`;

const NO_AIMS = { matches: [], known: [], mean: null, pending: 0 };

/** What the Admiral has learned of one player. Nobody else may be shown it. */
export interface Dossier {
  /** It is undefined if there is no match to learn from, or if the analysis queue is full. */
  readonly habits: Habits | undefined;
  /** Their aim in each of their latest matches, oldest first. */
  readonly aims: readonly number[];
  /** How many of those matches have yet to be reviewed. */
  readonly pending: number;
  readonly remembered: number;
}

export interface Training extends Omit<Puzzles, "list"> {
  dossierOf(playerId: string | undefined): Promise<Dossier>;
  puzzlesFor(playerId: string | undefined): Promise<NamedPuzzle[]>;
  /** From now on the Admiral ignores every match that has already begun. No match is deleted. */
  forget(playerId: string): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly matches: Pick<Matches, "load">;
  readonly reviews: Reviews;
  readonly aims: Aims;
  readonly clock: Clock;
  readonly accountData: DataRegistry;
}

export function createTraining({ db, matches, reviews, aims, clock, accountData }: Parts): Training {
  const { list, ...puzzles } = createPuzzles(matches, reviews, clock);
  const latestOf = async (playerId: string | undefined): ReturnType<Aims["latestOf"]> =>
    playerId === undefined ? NO_AIMS : aims.latestOf(playerId, and(isRemembered(playerId), isGraded));

  accountData.register("training", {
    tables: [forgettings],
    async export(from, { id }) {
      const [row] = await from.select().from(forgettings).where(eq(forgettings.playerId, id));
      return { forgottenByAdmiralAt: row ? timeText(row.at) : null };
    },
  });

  return {
    ...puzzles,
    async dossierOf(playerId) {
      const history = playerId === undefined ? [] : await historyOf(db, playerId);
      const { known, pending } = await latestOf(playerId);
      return {
        remembered: history.length,
        habits: history.length > 0 ? await reviews.work("habits", String(playerId), history) : undefined,
        aims: known.toReversed(),
        pending,
      };
    },
    async puzzlesFor(playerId) {
      const reviewed = (await latestOf(playerId)).matches.filter((match) => match.reviewed);
      return list(
        playerId,
        reviewed.map(({ id }) => id),
      );
    },
    async forget(playerId) {
      const at = clock.now();
      await db
        .insert(forgettings)
        .values({ playerId, at })
        .onConflictDoUpdate({ target: forgettings.playerId, set: { at } });
    },
  };
}
