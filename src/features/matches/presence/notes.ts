import { sql } from "drizzle-orm";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Db } from "../../../platform/db/database.ts";
import { createSerial } from "../../../platform/serial.ts";
import type { LastSeen } from "../model/online-match.ts";
import { seats } from "../store/tables.ts";

export interface SeatKey {
  readonly matchId: string;
  readonly seat: Seat;
}

/** A pending update to one seat's presence. */
interface Note extends SeatKey, LastSeen {
  /** Null if the seat has made no request since its last note. */
  readonly heardAt: number | null;
  readonly dueAt: number;
}

/** Gathers notes, and writes them in one statement. */
export interface Notes {
  add(note: Note): void;
  flush(): Promise<void>;
}

export function keyOf({ matchId, seat }: SeatKey): string {
  return `${matchId}/${seat}`;
}

/** `onStored` is told the earliest time at which a seat that was just written falls due. */
export function createNotes(db: Db, onStored: (dueAt: number) => void): Notes {
  const waiting = new Map<string, Note>();
  const inTurn = createSerial();

  async function write(): Promise<void> {
    const batch = [...waiting.values()];
    if (batch.length === 0) return;
    await store(db, batch);
    for (const note of batch) {
      if (waiting.get(keyOf(note)) === note) waiting.delete(keyOf(note));
      onStored(note.dueAt);
    }
  }

  return {
    add(note) {
      const earlier = waiting.get(keyOf(note));
      waiting.set(keyOf(note), earlier ? merged(earlier, note) : note);
    },
    flush: () => inTurn(write),
  };
}

/** The later note wins, except that it cannot undo an arrival or postpone a seat that is already due. */
function merged(earlier: Note, later: Note): Note {
  return {
    ...later,
    heardAt: later.heardAt ?? earlier.heardAt,
    arrived: later.arrived || earlier.arrived,
    dueAt: earlier.dueAt <= later.seenAt ? earlier.dueAt : later.dueAt,
  };
}

// Rows are locked in a fixed order, or two processes' batches could deadlock. The update follows the rules of `merged`.
async function store(db: Db, notes: readonly Note[]): Promise<void> {
  await db.execute(sql`
    with noted as (
      select match_id, seat, note.arrived,
        to_timestamp("seenAt" / 1000) as seen_at,
        to_timestamp("expectedAt" / 1000) as expected_at,
        to_timestamp("heardAt" / 1000) as heard_at,
        to_timestamp("dueAt" / 1000) as due_at
      from json_to_recordset(${JSON.stringify(notes)}::text::json) as note(
        "matchId" text, seat smallint, "seenAt" float8, "expectedAt" float8, "heardAt" float8, "dueAt" float8, arrived boolean
      )
      join ${seats} using (seat)
      where match_id = "matchId"
      order by match_id, seat
      for update of seats
    )
    update ${seats} set
      expected_at = case when noted.seen_at >= seats.seen_at then noted.expected_at else seats.expected_at end,
      seen_at = greatest(seats.seen_at, noted.seen_at),
      heard_at = greatest(seats.heard_at, noted.heard_at),
      arrived = seats.arrived or noted.arrived,
      due_at = case when seats.due_at <= noted.seen_at then seats.due_at else noted.due_at end
    from noted
    where seats.match_id = noted.match_id and seats.seat = noted.seat`);
}
