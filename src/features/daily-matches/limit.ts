import { eq } from "drizzle-orm";
import { SEATS } from "../../engine/match/seat.ts";
import type { Db } from "../../platform/db/database.ts";
import { lockPlayer } from "../accounts/index.ts";
import { type ChangeStep, isDaily, playerIdAt } from "../matches/index.ts";
import { dailySeats } from "./tables.ts";

const MOST_DAILY_MATCHES = 50;

/** Undoes the change that would have seated a player at one daily match too many. */
export class TooManyDailyMatches extends Error {}

/** As a step of the write path, it covers every way to take a seat. */
export const limitDailyMatches: ChangeStep = (before, after) => {
  if (!isDaily(after.terms)) return undefined;
  const matchId = after.id;
  if (after.match.result && !before?.match.result)
    return async (tx) => void (await tx.delete(dailySeats).where(eq(dailySeats.matchId, matchId)));
  const seated = SEATS.flatMap((seat) => (before?.seatStates[seat] ? [] : (playerIdAt(after, seat) ?? [])));
  if (seated.length === 0) return undefined;
  // Players are locked in one order, so that two rematches cannot deadlock.
  return async (tx) => {
    for (const playerId of seated.toSorted()) await takeSeat(tx, playerId, matchId);
  };
};

async function takeSeat(tx: Db, playerId: string, matchId: string): Promise<void> {
  await lockPlayer(tx, playerId, "no key update");
  if ((await tx.$count(dailySeats, eq(dailySeats.playerId, playerId))) >= MOST_DAILY_MATCHES)
    throw new TooManyDailyMatches();
  await tx.insert(dailySeats).values({ playerId, matchId });
}
