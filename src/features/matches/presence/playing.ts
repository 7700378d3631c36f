import { and, count, eq, gt, isNotNull, isNull, ne, or, type SQL } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import { SEATS, type Seat } from "../../../engine/match/seat.ts";
import { isAmong } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import { players } from "../../accounts/index.ts";
import { isRunning, matches, seats } from "../store/tables.ts";
import type { SeatKey } from "./notes.ts";

/** Counts the people who are present at a table or in a running match, leaving out one player if given. */
export async function countPlaying(db: Db, untimed: readonly SeatKey[], now: number, exceptId = ""): Promise<number> {
  const playersWhere = (isPresent: SQL | undefined) =>
    db
      .select({ id: seats.playerId })
      .from(seats)
      .innerJoin(matches, eq(matches.id, seats.matchId))
      .innerJoin(players, eq(players.id, seats.playerId))
      .where(and(isPresent, isRunning, isNull(players.ownerId), ne(seats.playerId, exceptId)));
  // Only a seat whose presence matters is ever due, so that test lets the query use a small index.
  const timed = playersWhere(and(isNotNull(seats.dueAt), gt(seats.expectedAt, now)));
  const [row] = await db
    .select({ players: count() })
    .from(union(timed, playersWhere(or(...SEATS.map((seat) => isAt(untimed, seat))))).as("playing"));
  return row?.players ?? 0;
}

function isAt(present: readonly SeatKey[], seat: Seat): SQL | undefined {
  const matchIds = present.filter((each) => each.seat === seat).map(({ matchId }) => matchId);
  return and(eq(seats.seat, seat), isAmong(seats.matchId, matchIds));
}
