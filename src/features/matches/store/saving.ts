import { and, eq } from "drizzle-orm";
import { tallyOf } from "../../../engine/match/public-state.ts";
import { opponentOf, SEATS, type Seat } from "../../../engine/match/seat.ts";
import type { Db } from "../../../platform/db/database.ts";
import { type OnlineMatch, playerIdAt } from "../model/online-match.ts";
import { toRow, toSeatRow } from "./rows.ts";
import { matches, results, seats } from "./tables.ts";

/** Stores a new match, or returns false if its room code is taken. Call it in a transaction. */
export async function insertMatch(tx: Db, online: OnlineMatch): Promise<boolean> {
  const inserted = await tx
    .insert(matches)
    .values(toRow(online))
    .onConflictDoNothing({ target: matches.code })
    .returning({ id: matches.id });
  if (inserted.length === 0) return false;
  for (const seat of SEATS) await insertSeat(tx, online, seat);
  return true;
}

export async function insertSeat(tx: Db, online: OnlineMatch, seat: Seat): Promise<void> {
  const seatState = online.seatStates[seat];
  if (seatState) await tx.insert(seats).values(toSeatRow(online.id, seat, seatState));
}

/** Adds a finished match to its players' histories, unless it was cancelled or expired. */
export async function insertResults(tx: Db, online: OnlineMatch): Promise<void> {
  const { id, match } = online;
  const { result } = match;
  if (!result || result.reason === "cancelled" || result.reason === "expired") return;
  const rows = SEATS.flatMap((seat) => {
    const [playerId, opponentId] = [playerIdAt(online, seat), playerIdAt(online, opponentOf(seat))];
    if (playerId === undefined) return [];
    const { shots, hits } = tallyOf(match, seat);
    const won = result.winner === null ? null : result.winner === seat;
    return {
      playerId,
      opponentId,
      matchId: id,
      seat,
      won,
      reason: result.reason,
      shots,
      hits,
      onVoyage: online.kind === "voyage",
    };
  });
  if (rows.length > 0) await tx.insert(results).values(rows);
}

/** The host's next check was set for a match that was still waiting, so a join has the sweep work it out again. */
export async function makeHostDue(tx: Db, matchId: string, now: number): Promise<void> {
  await tx
    .update(seats)
    .set({ dueAt: now })
    .where(and(eq(seats.matchId, matchId), eq(seats.seat, 0)));
}
