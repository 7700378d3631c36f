import { eq, sql } from "drizzle-orm";
import type { Level } from "../../../bots/bot.ts";
import type { Match } from "../../../engine/match/match.ts";
import type { MatchResult } from "../../../engine/match/public-state.ts";
import { type RecordedMove, replay, resume } from "../../../engine/match/record.ts";
import { pairOf } from "../../../engine/match/seat.ts";
import type { Db } from "../../../platform/db/database.ts";
import { isToken } from "../../../platform/tokens.ts";
import type { Player } from "../../accounts/index.ts";
import { playerColumns, players } from "../../accounts/index.ts";
import { asOccupant, type Occupant, type OnlineMatch, type SeatState } from "../model/online-match.ts";
import { matches, moves, seats } from "./tables.ts";

// The query gives one row per seat, and only the first needs the moves.
const movesSince = sql<RecordedMove[] | null>`(
  select json_agg(json_build_object(
    'seat', made.seat, 'cells', made.cells, 'author', made.author, 'at', round(extract(epoch from made.at) * 1000)
  ) order by made.number)
  from ${moves} made
  where made.match_id = ${matches.id} and made.number >= ${sql.placeholder("known")}::int and ${seats.seat} = 0
)`;

/** Given an earlier state of the battle, it reads and replays only the moves made since. */
export type Loader = (id: string, earlier?: Match) => Promise<OnlineMatch | undefined>;

/** Reads a match in one statement, so that its parts are all of one moment, and replays it. */
export function loaderOn(db: Db): Loader {
  const statement = db
    .select({ stored: matches, seat: seats, player: playerColumns, moves: movesSince })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .leftJoin(players, eq(players.id, seats.playerId))
    .where(eq(matches.id, sql.placeholder("id")))
    .orderBy(seats.seat)
    .prepare("load_match");

  return async (id, earlier) => {
    if (!isToken(id)) return undefined;
    const rows = await statement.execute({ id, known: earlier?.moves.length ?? 0 });
    if (!rows[0]) return undefined;

    const { format, rules, fleets, ready, first, aims, phase: _, margin: __, winner, reason, ...kept } = rows[0].stored;
    const sequel = { moves: rows[0].moves ?? [], aims, result: reason && ({ reason, winner } as MatchResult) };
    const match = earlier
      ? resume(earlier, sequel)
      : replay({ format, rules, fleets, begun: rows.length === 2, ready, first, ...sequel });
    if (!match.ok) throw new Error(`A stored match does not replay: ${match.refusal.reason}`);

    const seatStates = pairOf((seat) => {
      const row = rows[seat];
      return row ? seatStateFrom(row.seat, row.player) : null;
    });
    return { ...kept, match: match.value, seatStates };
  };
}

function seatStateFrom(row: typeof seats.$inferSelect, player: Player | null): SeatState {
  return {
    occupant: occupantFrom(row.bot, player),
    seenAt: row.seenAt,
    expectedAt: row.expectedAt,
    arrived: row.arrived,
  };
}

export function occupantFrom(bot: Level | null, player: Player | null): Occupant {
  if (bot !== null) return { kind: "bot", level: bot };
  return player ? asOccupant(player) : { kind: "deleted" };
}
