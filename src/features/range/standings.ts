import { and, count, desc, eq, lte, not, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Level } from "../../bots/bot.ts";
import { huntView, replayHunt } from "../../engine/match/hunt.ts";
import type { MatchView } from "../../engine/match/view.ts";
import { parseFleet } from "../../engine/notation/notation.ts";
import { unwrap } from "../../engine/result.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { hasProfileKey, isSuspendedAt, type Player, playerColumns, players, profileKey } from "../accounts/index.ts";
import { asOccupant, type Identity, identityOf } from "../matches/index.ts";
import measured from "./house-bots.json" with { type: "json" };
import { type HuntRecord, rangeRules } from "./run.ts";
import { COUNTED_RUNS, LEAST_RUNS, type Score, scoreOf, spreadOf, sumsOf } from "./score.ts";
import { runs } from "./tables.ts";

export interface Standing extends Score {
  /** The key of a bot's profile, or the level of one of ours. */
  readonly key: string;
  readonly identity: Identity;
}

/** One bot's counted runs under one rule. */
export interface BotResults {
  readonly identity: Identity;
  /** Unset until a run has closed. */
  readonly score: Score | undefined;
  readonly spread: readonly number[];
  /** The hunt that took the most shots, among the runs that were played to the end. */
  readonly longest: MatchView | undefined;
}

export interface Standings {
  /** The best come first. */
  table(noTouch: boolean): Promise<Standing[]>;
  resultsOf(key: string, noTouch: boolean): Promise<BotResults | undefined>;
}

function houseBots(noTouch: boolean): { key: string; identity: Identity; spread: number[]; longest: HuntRecord }[] {
  return measured
    .filter((row) => row.noTouch === noTouch)
    .map(({ level, spread, longest }) => ({
      key: level,
      identity: { kind: "bot", level: level as Level },
      spread,
      longest,
    }));
}

const identityFor = (bot: Player): Identity => identityOf(asOccupant(bot));

function replayed(noTouch: boolean, { fleet, cells }: HuntRecord): MatchView {
  const rules = rangeRules(noTouch);
  return huntView(replayHunt(rules, unwrap(parseFleet(fleet, rules)), cells));
}

export function createStandings(db: Db, clock: Clock): Standings {
  const counts = (noTouch: boolean): SQL | undefined =>
    and(eq(runs.noTouch, noTouch), not(runs.practice), lte(runs.closesAt, clock.now()));

  const owners = alias(players, "owners");
  const isInPlay = (table: typeof players | typeof owners): SQL => not(isSuspendedAt(clock.now(), table));

  return {
    async table(noTouch) {
      const age = sql<number>`row_number() over (partition by ${runs.botId} order by ${runs.number} desc)`.as("age");
      const latest = db
        .select({ botId: runs.botId, total: runs.total, squares: runs.squares, age })
        .from(runs)
        .where(counts(noTouch))
        .as("latest");
      const rows = await db
        .select({
          key: profileKey,
          bot: playerColumns,
          runs: count(),
          total: sql<number>`sum(${latest.total})::int`,
          squares: sql<number>`sum(${latest.squares})::int`,
        })
        .from(latest)
        .innerJoin(players, eq(players.id, latest.botId))
        .innerJoin(owners, eq(owners.id, players.ownerId))
        .where(and(lte(latest.age, COUNTED_RUNS), isInPlay(players), isInPlay(owners)))
        .groupBy(players.id)
        .having(sql`count(*) >= ${LEAST_RUNS}`);
      return [
        ...houseBots(noTouch).map(({ key, identity, spread }) => ({ key, identity, ...scoreOf(sumsOf(spread)) })),
        ...rows.map(({ key, bot, ...sums }) => ({ key, identity: identityFor(bot), ...scoreOf(sums) })),
      ].sort((one, other) => one.score - other.score);
    },

    async resultsOf(key, noTouch) {
      const ours = houseBots(noTouch).find((each) => each.key === key);
      if (ours) return { ...ours, score: scoreOf(sumsOf(ours.spread)), longest: replayed(noTouch, ours.longest) };
      const [bot] = await db.select(playerColumns).from(players).where(hasProfileKey(key));
      if (!bot?.isBot) return undefined;
      const latest = await db
        .select({ scores: runs.scores, longest: runs.longest })
        .from(runs)
        .where(and(eq(runs.botId, bot.id), counts(noTouch)))
        .orderBy(desc(runs.number))
        .limit(COUNTED_RUNS);
      const spread = spreadOf(latest.flatMap(({ scores }) => scores));
      const [longest] = latest
        .flatMap((run) => run.longest ?? [])
        .sort((one, other) => other.cells.length - one.cells.length);
      return {
        identity: identityFor(bot),
        score: latest.length > 0 ? scoreOf(sumsOf(spread)) : undefined,
        spread,
        longest: longest && replayed(noTouch, longest),
      };
    },
  };
}
