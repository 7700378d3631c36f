import { and, lt, sql } from "drizzle-orm";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Clock } from "../../../platform/clock.ts";
import { isAmong } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import { createMemo } from "../../../platform/memo.ts";
import { longestSilenceMs, TABLE_PATIENCE_MS } from "../clocks/timing.ts";
import { type LastSeen, mayBeRematched, type OnlineMatch } from "../model/online-match.ts";
import { seats } from "../store/tables.ts";

/** Shorter than the grace before "away", so that one tab's closing never hides another tab's stream. */
const RENEW_MS = 4000;

export interface SeatKey {
  readonly matchId: string;
  readonly seat: Seat;
}

interface Note extends SeatKey, LastSeen {
  readonly heardAt: number | null;
}

interface Hold extends SeatKey {
  readonly renewMs: number;
  streams: number;
  renewedAt: number;
}

export interface Visit {
  /** A tab in the background is present, but its player has not seen what it shows. */
  readonly hidden?: boolean;
  /** When the page will next ask, if that is later than usual. */
  readonly backInMs?: number;
}

export interface Presence {
  /** Notes a request from the seat. */
  visit(online: OnlineMatch, seat: Seat, visit?: Visit): void;
  /** The seat's page has been left. It is not expected back, unless another of its pages holds a stream. */
  depart(seat: SeatKey): void;
  /** The same for the quick-match table, if any, that the player lately waited at through this process. */
  departFromTable(playerId: string): void;
  /** Keeps the seat present until released. `gone` says that the page is known to have gone with its stream. */
  hold(online: OnlineMatch, seat: Seat): (gone: boolean) => void;
  /** Writes what has been noted, in one statement. */
  flush(): Promise<void>;
  /** The seats of these matches that have made no request since then. */
  silentSince(matchIds: readonly string[], since: number): Promise<SeatKey[]>;
}

/** After the end it still matters who is there, for as long as a rematch can be offered. */
export function needsPresence(online: OnlineMatch): boolean {
  return online.match.phase !== "over" || mayBeRematched(online);
}

export function createPresence(db: Db, clock: Clock): Presence {
  const notes = new Map<string, Note>();
  const holds = new Map<string, Hold>();
  const tables = createMemo<SeatKey>(clock, TABLE_PATIENCE_MS);
  let flushing: Promise<void> = Promise.resolve();

  const keyOf = ({ matchId, seat }: SeatKey): string => `${matchId}/${seat}`;

  function note({ matchId, seat }: SeatKey, backInMs: number, request?: { arrived: boolean }): void {
    const key = keyOf({ matchId, seat });
    const now = clock.now();
    const earlier = notes.get(key);
    const heardAt = request ? now : (earlier?.heardAt ?? null);
    const arrived = Boolean(request?.arrived || earlier?.arrived);
    const hold = holds.get(key);
    if (hold && request) hold.renewedAt = now;
    notes.set(key, { matchId, seat, seenAt: now, expectedAt: now + backInMs, heardAt, arrived });
  }

  async function write(): Promise<void> {
    const now = clock.now();
    for (const hold of holds.values()) {
      if (now - hold.renewedAt < hold.renewMs) continue;
      hold.renewedAt = now;
      note(hold, TABLE_PATIENCE_MS);
    }
    const batch = [...notes];
    if (batch.length === 0) return;
    await store(
      db,
      batch.map(([, written]) => written),
    );
    for (const [key, written] of batch) {
      if (notes.get(key) === written) notes.delete(key);
    }
  }

  function flush(): Promise<void> {
    flushing = flushing.then(write, write);
    return flushing;
  }

  function depart(seat: SeatKey): void {
    if (!holds.has(keyOf(seat))) note(seat, 0);
  }

  return {
    visit(online, seat, { hidden = false, backInMs = 0 } = {}) {
      if (!needsPresence(online)) return;
      const { id: matchId, kind, match, startedAt, seatStates } = online;
      const waiting = match.phase === "waiting";
      const arrived = !waiting && (!hidden || startedAt !== null);
      note({ matchId, seat }, Math.max(backInMs, TABLE_PATIENCE_MS), { arrived });

      const occupant = seatStates[seat]?.occupant;
      if (kind !== "quick" || occupant?.kind !== "player") return;
      if (waiting) tables.set(occupant.id, { matchId, seat });
      else if (!match.result) tables.delete(occupant.id);
    },
    depart,
    departFromTable(playerId) {
      const table = tables.get(playerId);
      tables.delete(playerId);
      if (table) depart(table);
    },
    hold({ id, clocks }, seat) {
      const key = keyOf({ matchId: id, seat });
      const renewMs = Math.min(RENEW_MS, longestSilenceMs(clocks) / 3);
      const hold = holds.get(key) ?? { matchId: id, seat, renewMs, streams: 0, renewedAt: clock.now() };
      holds.set(key, hold);
      hold.streams++;
      return (gone) => {
        if (--hold.streams > 0) return;
        holds.delete(key);
        if (gone) note(hold, 0);
      };
    },
    flush,
    async silentSince(matchIds, since) {
      await flush();
      return db
        .select({ matchId: seats.matchId, seat: seats.seat })
        .from(seats)
        .where(and(isAmong(seats.matchId, matchIds), lt(seats.heardAt, since)));
    },
  };
}

// Rows are locked in one order, or two processes' batches could deadlock. The later sighting wins.
async function store(db: Db, notes: readonly Note[]): Promise<void> {
  await db.execute(sql`
    with noted as (
      select match_id, seat, note.arrived,
        to_timestamp("seenAt" / 1000) as seen_at,
        to_timestamp("expectedAt" / 1000) as expected_at,
        to_timestamp("heardAt" / 1000) as heard_at
      from json_to_recordset(${JSON.stringify(notes)}::text::json)
        as note("matchId" text, seat smallint, "seenAt" float8, "expectedAt" float8, "heardAt" float8, arrived boolean)
      join ${seats} using (seat)
      where match_id = "matchId"
      order by match_id, seat
      for update of seats
    )
    update ${seats} set
      expected_at = case when noted.seen_at >= seats.seen_at then noted.expected_at else seats.expected_at end,
      seen_at = greatest(seats.seen_at, noted.seen_at),
      heard_at = greatest(seats.heard_at, noted.heard_at),
      arrived = seats.arrived or noted.arrived
    from noted
    where seats.match_id = noted.match_id and seats.seat = noted.seat`);
}
