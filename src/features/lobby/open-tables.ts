import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { SEATS } from "../../engine/match/seat.ts";
import type { Db } from "../../platform/db/database.ts";
import { type Player, playerColumns, players } from "../accounts/index.ts";
import { blocking } from "../blocks/index.ts";
import { isRunning, matches, seats, type Writer } from "../matches/index.ts";
import { ratingsOf } from "../ratings/index.ts";

/** This many of the longest-waiting tables are compared by rating. */
const MOST_CHOICES = 8;

export interface Table {
  readonly id: string;
  readonly player: Player;
}

/**
 * Tables whose player is present, oldest first. In a transaction they are locked, so none can be cancelled. For a
 * seeker, their own is left out, and so is any whose player has blocked them or been blocked by them.
 */
export function openTables(db: Db, now: number, seekerId?: string, most = MOST_CHOICES): Promise<Table[]> {
  const suits = (id: string): SQL =>
    sql`${players.id} <> ${id} and not ${blocking(id, players.id)} and not ${blocking(players.id, id)}`;
  return db
    .select({ id: matches.id, player: playerColumns })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .innerJoin(players, eq(players.id, seats.playerId))
    .where(
      and(
        sql`phase = 'waiting'`,
        eq(matches.kind, "quick"),
        gt(seats.expectedAt, now),
        seekerId ? suits(seekerId) : undefined,
      ),
    )
    .orderBy(matches.createdAt)
    .limit(most)
    .for("no key update", { of: matches });
}

export async function runningQuickMatch(db: Db, playerId: string): Promise<string | undefined> {
  const [row] = await db
    .select({ id: matches.id })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .where(and(eq(seats.playerId, playerId), eq(matches.kind, "quick"), isRunning))
    .limit(1);
  return row?.id;
}

/** Seats the player at the table, and records both ratings for the match's page to show. */
export async function joinTable(writer: Writer, tx: Db, table: Table, player: Player): Promise<void> {
  const ids = [table.player.id, player.id] as const;
  const ratingOf = await ratingsOf(tx, ids);
  for (const seat of SEATS) {
    await writer.play(table.id, { type: "flag", seat, flags: { ratingBefore: Math.round(ratingOf(ids[seat])) } });
  }
  await writer.play(table.id, { type: "join", player });
}
