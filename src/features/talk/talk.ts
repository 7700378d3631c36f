import { and, eq, sql } from "drizzle-orm";
import { opponentOf, type Pair, pairOf } from "../../engine/match/seat.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { topic } from "../../platform/events/topic.ts";
import type { SharedLimiters } from "../../platform/rate-limit/in-database.ts";
import type { Rate } from "../../platform/rate-limit/token-bucket.ts";
import { players } from "../accounts/index.ts";
import { blocking } from "../blocks/index.ts";
import { seatedPlayerColumns, seats } from "../matches/index.ts";
import type { Phrase } from "./phrases.ts";
import { mutes, remarks } from "./tables.ts";

/** The limit on one player's remarks in one match, across all processes. */
const RATE: Rate = { uses: 3, seconds: 30 };
const TALK_CHANGED = topic<{ readonly matchId: string }>("talk-changed");

export interface Remark {
  readonly phrase: Phrase;
  readonly number: number;
  readonly saidAt: number;
}

/** The table talk of a match, as one seat may know it. */
export interface TalkView {
  readonly own: Remark | undefined;
  /** Left out for a player who has muted table talk, or has blocked their opponent. */
  readonly theirs: (Remark & { readonly name: string }) | undefined;
  readonly muted: boolean;
}

interface TalkListener {
  /** Called when a player speaks or changes their mute setting in this match, in any process. */
  changed(matchId: string): void;
  missed(): void;
}

/** Table talk is stored apart from the match, so it changes no version and a shot never reads or writes it. */
export interface Talk {
  /** Returns 0, or the milliseconds to wait if the player has reached the limit. */
  say(matchId: string, playerId: string, phrase: Phrase): Promise<number>;
  /** Applies to all of the player's matches. `matchId` names the match whose streams are updated. */
  setMuted(matchId: string, playerId: string, muted: boolean): Promise<void>;
  viewsOf(matchId: string): Promise<Pair<TalkView>>;
  subscribe(listener: TalkListener): void;
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly limiters: SharedLimiters;
}

export function createTalk({ db, bus, clock, limiters }: Parts): Talk {
  const limiter = limiters("talk", RATE);
  const { phrase, number, saidAt } = remarks;
  const isBlocked = sql<boolean>`exists (select from ${seats} other
    where other.match_id = ${seats.matchId} and ${blocking(sql`other.player_id`, seats.playerId)})`;
  const seated = db
    .select({ name: seatedPlayerColumns.name, remark: { phrase, number, saidAt }, mutedBy: mutes.playerId, isBlocked })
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
      const waitMs = await limiter.take(`${matchId} ${playerId}`, now);
      if (waitMs > 0) return waitMs;
      await db
        .insert(remarks)
        .values({ matchId, playerId, phrase, number: 1, saidAt: now, restedAt: now })
        .onConflictDoUpdate({
          target: [remarks.matchId, remarks.playerId],
          set: { phrase, number: sql`${number} + 1`, saidAt: now },
        });
      announce(matchId);
      return 0;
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
        const { remark, name, isBlocked } = rows[opponentOf(seat)] ?? {};
        const theirs = remark && name && !muted && !isBlocked ? { ...remark, name } : undefined;
        return { own: rows[seat]?.remark ?? undefined, theirs, muted };
      });
    },
    subscribe({ changed, missed }) {
      bus.on(TALK_CHANGED, ({ matchId }) => changed(matchId));
      bus.onMissed(missed);
    },
  };
}
