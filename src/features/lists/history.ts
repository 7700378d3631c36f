import { and, desc, eq, lt, ne, sql } from "drizzle-orm";
import { cellsInFleet, type Rules } from "../../engine/board/rules.ts";
import type { MatchResult } from "../../engine/match/public-state.ts";
import type { Seat } from "../../engine/match/seat.ts";
import { skirmish } from "../../engine/variants/skirmish.ts";
import { fromStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { players } from "../accounts/index.ts";
import {
  type Identity,
  identityOf,
  matches,
  occupantFrom,
  results,
  seatedPlayerColumns,
  seats,
} from "../matches/index.ts";

/** A finished match, as one of its players looks back on it. */
export interface PastMatch {
  readonly id: string;
  readonly opponent: Identity;
  readonly opponentSeat: Seat;
  /** A name that holds in one tournament must not lead to a profile. */
  readonly hasAlias: boolean;
  /** Null if nobody won. */
  readonly won: boolean | null;
  readonly reason: MatchResult["reason"];
  readonly rules: Rules;
  readonly shots: number;
  readonly endedAt: number;
}

export interface PastPage {
  readonly past: readonly PastMatch[];
  /** The key of the next page, if there is one. */
  readonly older: number | undefined;
}

export interface Stats {
  readonly wins: number;
  readonly losses: number;
  readonly shots: number;
  readonly hits: number;
  /** The fewest shots in which the player has sunk a fleet. */
  readonly best: number | null;
  /** Wins since the last loss. */
  readonly streak: number;
}

export interface History {
  /** Returns past matches, newest first. `before` is the `older` key of the previous page. */
  page(playerId: string, most: number, before?: number, opponentId?: string): Promise<PastPage>;
  stats(playerId: string): Promise<Stats>;
}

export const NO_STATS: Stats = { wins: 0, losses: 0, shots: 0, hits: 0, best: null, streak: 0 };

export function createHistory(db: Db): History {
  return {
    async page(playerId, most, before, opponentId) {
      const { number, won, reason, shots } = results;
      const rows = await db
        .select({
          number,
          id: matches.id,
          won,
          reason,
          shots,
          rules: matches.rules,
          at: matches.endedAt,
          opponentSeat: seats.seat,
          hasAlias: sql<boolean>`${seats.alias} is not null`,
          bot: seats.bot,
          player: seatedPlayerColumns,
        })
        .from(results)
        .innerJoin(matches, eq(matches.id, results.matchId))
        .innerJoin(seats, and(eq(seats.matchId, results.matchId), ne(seats.seat, results.seat)))
        .leftJoin(players, eq(players.id, seats.playerId))
        .where(
          and(
            eq(results.playerId, playerId),
            before === undefined ? undefined : lt(number, before),
            opponentId === undefined ? undefined : eq(results.opponentId, opponentId),
          ),
        )
        .orderBy(desc(number))
        .limit(most + 1);
      const past = rows.slice(0, most).map(({ number: _, at, bot, player, ...row }) => ({
        ...row,
        rules: fromStoredRules(row.rules),
        opponent: identityOf(occupantFrom(bot, player)),
        endedAt: at ?? 0,
      }));
      return { past, older: rows.length > most ? rows[most - 1]?.number : undefined };
    },
    async stats(playerId) {
      const own = eq(results.playerId, playerId);
      // A loss on the voyage costs nothing, and a captain's habit would make any other best game unbeatable.
      const isLoss = sql`not won and not on_voyage`;
      const lastLoss = sql`coalesce((select max(number) from ${results} where ${own} and ${isLoss}), 0)`;
      // A skirmish's small fleet would beat every other game's record. Its number of hits tells it apart, since reading
      // each match's variant would make this query several times slower.
      const isRecord = sql`won and reason = 'sunk' and not on_voyage and hits <> ${cellsInFleet(skirmish)}`;
      const [row] = await db
        .select({
          wins: sql<number>`count(*) filter (where won)::int`,
          losses: sql<number>`count(*) filter (where ${isLoss})::int`,
          shots: sql<number>`coalesce(sum(shots), 0)::int`,
          hits: sql<number>`coalesce(sum(hits), 0)::int`,
          best: sql<number | null>`min(shots) filter (where ${isRecord})`,
          streak: sql<number>`count(*) filter (where won and number > ${lastLoss})::int`,
        })
        .from(results)
        .where(own);
      return row ?? NO_STATS;
    },
  };
}
