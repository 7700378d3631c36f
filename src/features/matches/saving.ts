import { and, eq, sql } from "drizzle-orm";
import { tallyOf } from "../../engine/course.ts";
import { fleetsOf, recordedMove, recordOf } from "../../engine/record.ts";
import { SEATS, type Seat } from "../../engine/seat.ts";
import { slot } from "../../platform/columns.ts";
import type { Db } from "../../platform/database.ts";
import { marginOf } from "./margin.ts";
import type { OnlineMatch } from "./online-match.ts";
import { matches, moves, results, seats } from "./tables.ts";

type MatchRow = typeof matches.$inferInsert;

const CHANGING = [
  "version",
  "phase",
  "fleets",
  "ready",
  "first",
  "aims",
  "flags",
  "margin",
  "nextId",
  "deadline",
  "startedAt",
  "endedAt",
  "winner",
  "reason",
] as const;

const NO_MOVE = { seat: null, cells: [], at: null, author: null };

/** Stores a new match, or gives false if its room code is taken. It needs a transaction. */
export async function insertMatch(tx: Db, online: OnlineMatch): Promise<boolean> {
  const { id, kind, code, listed, clocks, series, createdAt } = online;
  const { format, rules } = recordOf(online.match);
  const inserted = await tx
    .insert(matches)
    .values({ id, format, kind, code, listed, rules, clocks, series, createdAt, ...changingColumns(online) })
    .onConflictDoNothing({ target: matches.code })
    .returning({ id: matches.id });
  if (inserted.length === 0) return false;
  for (const seat of SEATS) await insertSeat(tx, online, seat);
  return true;
}

export async function insertSeat(tx: Db, online: OnlineMatch, seat: Seat): Promise<void> {
  const sitter = online.sitters[seat];
  if (!sitter) return;
  const { occupant, ...sighting } = sitter;
  await tx.insert(seats).values({
    matchId: online.id,
    seat,
    playerId: occupant.kind === "player" ? occupant.id : null,
    bot: occupant.kind === "bot" ? occupant.level : null,
    heardAt: sighting.seenAt,
    ...sighting,
  });
}

/** Enters a finished match in its players' histories. One that was called off before it began is in none. */
export async function insertResults(tx: Db, { id, match, sitters }: OnlineMatch): Promise<void> {
  const { result } = match;
  if (!result || result.reason === "cancelled" || result.reason === "expired") return;
  const rows = SEATS.flatMap((seat) => {
    const occupant = sitters[seat]?.occupant;
    if (occupant?.kind !== "player") return [];
    const { shots, hits } = tallyOf(match, seat);
    const won = result.winner === null ? null : result.winner === seat;
    return { playerId: occupant.id, matchId: id, seat, won, reason: result.reason, shots, hits };
  });
  if (rows.length > 0) await tx.insert(results).values(rows);
}

/** Writes the change, and its move if it has one, in one statement, or gives false if the version has moved on. */
export type Updater = (before: OnlineMatch, after: OnlineMatch) => Promise<boolean>;

export function updaterOn(db: Db): Updater {
  const updated = db.$with("updated").as(
    db
      .update(matches)
      .set(Object.fromEntries(CHANGING.map((name) => [name, slot(name, matches[name])])))
      .where(and(eq(matches.id, sql.placeholder("id")), eq(matches.version, sql.placeholder("known"))))
      .returning({ id: matches.id }),
  );
  const { placeholder } = sql;
  const moved = db.$with("moved").as(
    db
      .insert(moves)
      .select(
        sql`select id, ${placeholder("number")}::smallint, ${placeholder("seat")}::smallint,
          ${placeholder("cells")}::text::smallint[], ${slot("at", moves.at)}::timestamptz, ${placeholder("author")}::text
          from ${updated} where ${placeholder("author")}::text is not null`,
      )
      .returning({ number: moves.number }),
  );
  const statement = db.with(updated, moved).select().from(updated).prepare("update_match");

  return async (before, after) => {
    const number = before.match.moves.length;
    const move = after.match.moves[number];
    const { seat, cells, at, author } = move ? recordedMove(move) : NO_MOVE;
    const values = { id: before.id, known: before.version, number, seat, cells: `{${cells.join()}}`, at, author };
    return (await statement.execute(Object.assign(values, changingColumns(after)))).length > 0;
  };
}

function changingColumns(online: OnlineMatch): Pick<MatchRow, (typeof CHANGING)[number]> {
  const { version, match, flags, nextId, deadline, startedAt, endedAt } = online;
  const { phase, ready, first, aims, result } = match;
  const fleets = fleetsOf(match);
  const margin = marginOf(match);
  const { winner = null, reason = null } = result ?? {};
  const times = { deadline, startedAt, endedAt };
  return { version, phase, fleets, ready, first, aims, flags, margin, nextId, winner, reason, ...times };
}
