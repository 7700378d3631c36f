import { and, eq, inArray, sql } from "drizzle-orm";
import { ownShots } from "../../engine/match/public-state.ts";
import { opponentOf, type Pair, SEATS, type Seat } from "../../engine/match/seat.ts";
import type { Db } from "../../platform/db/database.ts";
import { type OnlineMatch, type RatingNews, seats, withFlags } from "../matches/index.ts";
import { afterPeriod, START } from "./glicko.ts";
import { ratingChanges, ratings } from "./tables.ts";
import { PAIR_REST_MS, TERMS } from "./terms.ts";

type Rated = typeof ratings.$inferSelect;

/** An end step that updates the ratings after a rated match, and records each seat's change in the match. */
export async function rateMatch(tx: Db, ended: OnlineMatch): Promise<OnlineMatch> {
  const { id: matchId, terms, match, endedAt: at } = ended;
  const winner = match.result?.winner ?? null;
  if (!terms.rated || winner === null || at === null) return ended;
  const pair = await lockedRatings(tx, matchId);
  if (!pair) return ended;

  const meetings = await meetingsOf(tx, pair);
  const resting = meetings.some((meeting) => meeting.at > at - PAIR_REST_MS);
  const fought = SEATS.every((seat) => ownShots(match, seat).length >= TERMS.leastShots);

  const rateSeat = async (seat: Seat): Promise<RatingNews> => {
    const [own, opponent] = [pair[seat], pair[opponentOf(seat)]];
    const { playerId, rating: before } = own;
    const won = seat === winner;
    if (pair.some(({ barred }) => barred)) return { ...newsOf(before, before), unrated: "barred" };
    if (resting) return { ...newsOf(before, before), unrated: "same-pair" };
    if (won && !fought) return { ...newsOf(before, before), unrated: "few-shots" };

    const next = afterPeriod(own, [{ opponent, won }]);
    const number = own.matches + 1;
    const opponents = own.opponents + (meetings.some((meeting) => meeting.playerId === playerId) ? 0 : 1);
    await tx
      .update(ratings)
      .set({ ...next, matches: number, opponents, ratedAt: at })
      .where(eq(ratings.playerId, playerId));
    const { rating: after, deviation } = next;
    await tx
      .insert(ratingChanges)
      .values({ playerId, number, matchId, opponentId: opponent.playerId, before, after, deviation, at });
    return newsOf(before, after);
  };

  let noted = ended;
  for (const seat of SEATS) noted = withFlags(noted, seat, { rating: await rateSeat(seat) });
  return noted;
}

/** Rounds first, so that the change is the difference of the figures that a player sees. */
function newsOf(before: number, after: number): RatingNews {
  return { rating: Math.round(after), change: Math.round(after) - Math.round(before) };
}

// The ids come from the table, which still names a player who is leaving by deleting their account.
// The upsert makes or locks each row, in one order, so that matches which end together take turns and cannot deadlock.
async function lockedRatings(tx: Db, matchId: string): Promise<Pair<Rated> | undefined> {
  const seated = await tx
    .select({ id: seats.playerId })
    .from(seats)
    .where(eq(seats.matchId, matchId))
    .orderBy(seats.seat);
  const ids = seated.flatMap(({ id }) => id ?? []);
  if (ids.length < 2) return undefined;
  const rows = await tx
    .insert(ratings)
    .values(ids.toSorted().map((playerId) => ({ playerId, ...START, matches: 0, opponents: 0 })))
    .onConflictDoUpdate({ target: ratings.playerId, set: { matches: sql`${ratings.matches}` } })
    .returning();
  const [first, second] = ids.map((id) => rows.find(({ playerId }) => playerId === id));
  return first && second && [first, second];
}

function meetingsOf(tx: Db, [one, other]: Pair<Rated>): Promise<{ playerId: string; at: number }[]> {
  const { playerId, opponentId, at } = ratingChanges;
  const ids = [one.playerId, other.playerId];
  return tx
    .select({ playerId, at })
    .from(ratingChanges)
    .where(and(inArray(opponentId, ids), inArray(playerId, ids)));
}
