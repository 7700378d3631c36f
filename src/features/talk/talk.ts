import { and, eq, lte, sql } from "drizzle-orm";
import { opponentOf, type Pair, pairOf } from "../../engine/match/seat.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { topic } from "../../platform/events/topic.ts";
import type { Rate } from "../../platform/rate-limit/token-bucket.ts";
import { players } from "../accounts/index.ts";
import { seats } from "../matches/index.ts";
import type { Phrase } from "./phrases.ts";
import { mutes, remarks } from "./tables.ts";

/** For one player in one match, across all processes. */
const RATE: Rate = { uses: 3, seconds: 30 };
const USE_MS = (RATE.seconds * 1000) / RATE.uses;
const TALK_CHANGED = topic<{ readonly matchId: string }>("talk-changed");

export interface Remark {
  readonly phrase: Phrase;
  readonly number: number;
  readonly saidAt: number;
}

/** The table talk of a match, as one seat may know it. */
export interface TalkView {
  readonly own: Remark | undefined;
  /** Left out for a player who has muted table talk. */
  readonly theirs: (Remark & { readonly name: string }) | undefined;
  readonly muted: boolean;
}

export interface TalkListener {
  /** Something was said in this match, or muted from it, in any process. */
  changed(matchId: string): void;
  missed(): void;
}

/** Kept apart from the match, so that it changes no version and a shot never reads or writes it. */
export interface Talk {
  /** Gives 0, or if the player has said too much, the milliseconds until they may again. */
  say(matchId: string, playerId: string, phrase: Phrase): Promise<number>;
  /** Holds for all of the player's matches. The match named is the one that they did it from. */
  setMuted(matchId: string, playerId: string, muted: boolean): Promise<void>;
  viewsOf(matchId: string): Promise<Pair<TalkView>>;
  subscribe(listener: TalkListener): void;
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly rateLimits: boolean;
}

export function createTalk({ db, bus, clock, rateLimits }: Parts): Talk {
  const { phrase, number, saidAt, restedAt } = remarks;
  const seated = db
    .select({ name: players.name, remark: { phrase, number, saidAt }, mutedBy: mutes.playerId })
    .from(seats)
    .leftJoin(players, eq(players.id, seats.playerId))
    .leftJoin(remarks, and(eq(remarks.matchId, seats.matchId), eq(remarks.playerId, seats.playerId)))
    .leftJoin(mutes, eq(mutes.playerId, seats.playerId))
    .where(eq(seats.matchId, sql.placeholder("matchId")))
    .orderBy(seats.seat)
    .prepare("talk_of_match");

  const announce = (matchId: string): void => bus.publish(TALK_CHANGED, { matchId });

  return {
    async say(matchId, playerId, phrase) {
      const now = clock.now();
      const latest = now + RATE.seconds * 1000 - USE_MS;
      const later = sql`greatest(${restedAt} + ${USE_MS}::int * interval '1 ms', excluded.rested_at)`;
      const said = await db
        .insert(remarks)
        .values({ matchId, playerId, phrase, number: 1, saidAt: now, restedAt: now + USE_MS })
        .onConflictDoUpdate({
          target: [remarks.matchId, remarks.playerId],
          set: { phrase, number: sql`${number} + 1`, saidAt: now, restedAt: rateLimits ? later : now },
          setWhere: rateLimits ? lte(restedAt, latest) : undefined,
        })
        .returning({ number });
      if (said.length > 0) {
        announce(matchId);
        return 0;
      }
      const own = and(eq(remarks.matchId, matchId), eq(remarks.playerId, playerId));
      const [last] = await db.select({ restedAt }).from(remarks).where(own);
      return Math.max(1, (last?.restedAt ?? 0) - latest);
    },
    async setMuted(matchId, playerId, muted) {
      if (muted) await db.insert(mutes).values({ playerId }).onConflictDoNothing();
      else await db.delete(mutes).where(eq(mutes.playerId, playerId));
      announce(matchId);
    },
    async viewsOf(matchId) {
      const rows = await seated.execute({ matchId });
      return pairOf((seat) => {
        const muted = Boolean(rows[seat]?.mutedBy);
        const { remark, name } = rows[opponentOf(seat)] ?? {};
        const theirs = remark && name && !muted ? { ...remark, name } : undefined;
        return { own: rows[seat]?.remark ?? undefined, theirs, muted };
      });
    },
    subscribe({ changed, missed }) {
      bus.on(TALK_CHANGED, ({ matchId }) => changed(matchId));
      bus.onMissed(missed);
    },
  };
}
