import { and, eq, exists, gt, lte, ne, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { cellName } from "../../engine/board/cell.ts";
import { fleetText } from "../../engine/board/ship.ts";
import { aimText } from "../../engine/notation/aims.ts";
import { toStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { deleteWhere, type Sweep } from "../../platform/db/sweeping.ts";
import { DAY_MS, timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import type { Matches } from "./matches.ts";
import { viewerOf } from "./model/online-match.ts";
import { type OnlineView, onlineViewFor } from "./model/online-view.ts";
import { eraseAliases } from "./store/aliases.ts";
import { matches as matchRows, results, seats } from "./store/tables.ts";

/** A closed room is kept this long, so that an old invitation can still say that it has expired. */
const CLOSED_ROOM_MS = 7 * DAY_MS;

export function registerMatchesData(accountData: DataRegistry, matches: Matches, clock: Clock): void {
  accountData.register("matches", {
    tables: [seats, results],
    export: async (db, { id }) => ({ matches: playedBy(db, matches, clock, id) }),
    tally: async (db, { id }) => ({ matches: await countJoined(db, id) }),
    erase: (tx, { id }) => eraseAliases(tx, id),
    sweeps: { rooms: sweepRooms },
  });
}

/** A table or a room that nobody joined is no loss, so it is not counted. */
function countJoined(db: Db, playerId: string): Promise<number> {
  const other = alias(seats, "other");
  const opponent = db
    .select()
    .from(other)
    .where(and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)));
  return db.$count(seats, and(eq(seats.playerId, playerId), exists(opponent)));
}

/** Deletes the rooms and tables that closed before anybody joined them. */
const sweepRooms: Sweep = (db, now) => {
  const joined = db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matchRows.id), eq(seats.seat, 1)));
  const closed = and(sql`reason in ('expired', 'cancelled')`, lte(matchRows.endedAt, now - CLOSED_ROOM_MS));
  return deleteWhere(db, matchRows.id, and(closed, notExists(joined)));
};

// No index orders one player's matches by age, so their ids are gathered a page at a time and sorted here.
async function* playedBy(db: Db, matches: Matches, clock: Clock, playerId: string): AsyncIterable<object | undefined> {
  const createdAt = sql`(select created_at from ${matchRows} where id = match_id)`.mapWith(matchRows.createdAt);
  const played: { id: string; createdAt: number }[] = [];
  const rows = inPages<(typeof played)[number]>((last) =>
    db
      .select({ id: seats.matchId, createdAt })
      .from(seats)
      .where(and(eq(seats.playerId, playerId), last && gt(seats.matchId, last.id)))
      .orderBy(seats.matchId)
      .limit(PAGE_ROWS),
  );
  for await (const row of rows) {
    played.push(row);
    yield undefined;
  }
  for (const { id } of played.sort((one, other) => one.createdAt - other.createdAt)) {
    const online = await matches.load(id);
    if (online) yield exported(onlineViewFor(online, viewerOf(online, playerId), clock.now()), online.createdAt);
  }
}

/** The match is exported from the player's view, so the download holds only what they may know. */
function exported({ id, kind, match, plan, seats: seatStates }: OnlineView, createdAt: number): object {
  const { viewer, rules, phase, result, seas, moves } = match;
  return {
    id,
    kind,
    createdAt: timeText(createdAt),
    rules: toStoredRules(rules),
    seat: viewer,
    seats: seatStates.map(({ identity }) => identity),
    phase,
    result,
    fleets: seas.map((sea) => (sea.shown === "chart" ? null : fleetText(sea.fleet))),
    plan: plan?.map((cell) => cellName(cell, rules.size)),
    moves: moves.map(({ seat, shots, weapon, targets = [], reading, at, author }) => ({
      seat,
      at: timeText(at),
      author,
      ...(weapon && { weapon, aim: aimText(targets, rules.size), reading }),
      shots: shots.map(({ cell, outcome }) => ({ cell: cellName(cell, rules.size), outcome })),
    })),
  };
}
