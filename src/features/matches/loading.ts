import { eq, sql } from "drizzle-orm";
import type { MatchResult } from "../../engine/course.ts";
import { type RecordedMove, replay } from "../../engine/record.ts";
import { pairOf } from "../../engine/seat.ts";
import type { Db } from "../../platform/database.ts";
import { isToken } from "../../platform/tokens.ts";
import type { Player } from "../accounts/player.ts";
import { playerColumns, players } from "../accounts/tables.ts";
import { asOccupant, type Occupant, type OnlineMatch, type Sitter } from "./online-match.ts";
import { matches, moves, seats } from "./tables.ts";

// The query gives one row per seat, and only the first needs the moves.
const movesOfMatch = sql<RecordedMove[] | null>`(
  select json_agg(json_build_object(
    'seat', made.seat, 'cells', made.cells, 'author', made.author, 'at', round(extract(epoch from made.at) * 1000)
  ) order by made.number)
  from ${moves} made where made.match_id = ${matches.id} and ${seats.seat} = 0
)`;

/** Reads a match in one statement, so that its parts are all of one moment, and replays it. */
export async function loadMatch(db: Db, id: string): Promise<OnlineMatch | undefined> {
  if (!isToken(id)) return undefined;
  const rows = await db
    .select({ stored: matches, seat: seats, player: playerColumns, moves: movesOfMatch })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .leftJoin(players, eq(players.id, seats.playerId))
    .where(eq(matches.id, id))
    .orderBy(seats.seat);
  if (!rows[0]) return undefined;

  const {
    format,
    rules,
    fleets,
    ready,
    first,
    phase: _phase,
    margin: _margin,
    winner,
    reason,
    ...kept
  } = rows[0].stored;
  const result = reason && ({ reason, winner } as MatchResult);
  const begun = rows.length === 2;
  const match = replay({ format, rules, fleets, begun, ready, first, moves: rows[0].moves ?? [], result });
  if (!match.ok) throw new Error(`A stored match does not replay: ${match.refusal.reason}`);

  const sitters = pairOf((seat) => {
    const row = rows[seat];
    return row ? sitterFrom(row.seat, row.player) : null;
  });
  return { ...kept, match: match.value, sitters };
}

function sitterFrom(row: typeof seats.$inferSelect, player: Player | null): Sitter {
  return { occupant: occupantFrom(row, player), seenAt: row.seenAt, expectedAt: row.expectedAt, arrived: row.arrived };
}

function occupantFrom({ bot }: typeof seats.$inferSelect, player: Player | null): Occupant {
  if (bot !== null) return { kind: "bot", level: bot };
  return player ? asOccupant(player) : { kind: "deleted" };
}
