import { and, eq, sql } from "drizzle-orm";
import { shotsBy } from "../../engine/course.ts";
import { recordedMove, recordOf } from "../../engine/record.ts";
import { SEATS, type Seat } from "../../engine/seat.ts";
import type { Db } from "../../platform/database.ts";
import { marginOf } from "./margin.ts";
import type { OnlineMatch } from "./online-match.ts";
import { matches, moves, results, seats } from "./tables.ts";

type MatchRow = typeof matches.$inferInsert;
type Fixed = "id" | "format" | "kind" | "code" | "listed" | "rules" | "clocks" | "series" | "createdAt";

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
    const shots = shotsBy(match, seat);
    const hits = shots.filter(({ outcome }) => outcome !== "miss").length;
    const won = result.winner === null ? null : result.winner === seat;
    return { playerId: occupant.id, matchId: id, seat, won, reason: result.reason, shots: shots.length, hits };
  });
  if (rows.length > 0) await tx.insert(results).values(rows);
}

/** Writes the change, and its move if it has one, in one statement, or gives false if the version has moved on. */
export async function updateMatch(db: Db, before: OnlineMatch, after: OnlineMatch): Promise<boolean> {
  const update = db
    .update(matches)
    .set(changingColumns(after))
    .where(and(eq(matches.id, before.id), eq(matches.version, before.version)))
    .returning({ id: matches.id });
  const number = before.match.moves.length;
  const move = after.match.moves[number];
  if (!move) return (await update).length > 0;

  const { seat, cells, at, author } = recordedMove(move);
  const updated = db.$with("updated").as(update);
  const inserted = await db
    .with(updated)
    .insert(moves)
    .select(
      sql`select id, ${number}::smallint, ${seat}::smallint, ${`{${cells.join()}}`}::text::smallint[],
        ${sql.param(at, moves.at)}::timestamptz, ${author}::text from ${updated}`,
    )
    .returning({ number: moves.number });
  return inserted.length > 0;
}

function changingColumns(online: OnlineMatch): Omit<MatchRow, Fixed> {
  const { version, flags, nextId, deadline, startedAt, endedAt } = online;
  const { fleets, ready, first, result } = recordOf(online.match);
  const ending = { winner: result?.winner ?? null, reason: result?.reason ?? null, endedAt };
  const margin = marginOf(online.match);
  return {
    version,
    phase: online.match.phase,
    fleets,
    ready,
    first,
    flags,
    margin,
    nextId,
    deadline,
    startedAt,
    ...ending,
  };
}
