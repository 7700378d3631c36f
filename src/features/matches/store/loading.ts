import { eq, sql } from "drizzle-orm";
import type { Match } from "../../../engine/match/match.ts";
import type { RecordedMove } from "../../../engine/match/record.ts";
import type { Db } from "../../../platform/db/database.ts";
import { isToken } from "../../../platform/tokens.ts";
import { players } from "../../accounts/index.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { seatedPlayerColumns } from "./aliases.ts";
import { fromRow } from "./rows.ts";
import { matches, moves, seats } from "./tables.ts";

// The query gives one row per seat, and only the first needs the moves.
const movesSince = sql<RecordedMove[] | null>`(
  select json_strip_nulls(json_agg(json_build_object(
    'seat', made.seat, 'weapon', made.weapon, 'cells', made.cells, 'author', made.author,
    'at', round(extract(epoch from made.at) * 1000)
  ) order by made.number))
  from ${moves} made
  where made.match_id = ${matches.id} and made.number >= ${sql.placeholder("known")}::int and ${seats.seat} = 0
)`;

/** Loads a match. Given an earlier state of the battle, it reads and replays only the moves made since. */
export type Loader = (id: string, earlier?: Match) => Promise<OnlineMatch | undefined>;

/** Reads a match in one statement, so that its parts are consistent with each other, and replays it. */
export function loaderOn(db: Db): Loader {
  const statement = db
    .select({ stored: matches, seat: seats, player: seatedPlayerColumns, moves: movesSince })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .leftJoin(players, eq(players.id, seats.playerId))
    .where(eq(matches.id, sql.placeholder("id")))
    .orderBy(seats.seat)
    .prepare("load_match");

  return async (id, earlier) => {
    if (!isToken(id)) return undefined;
    const rows = await statement.execute({ id, known: earlier?.moves.length ?? 0 });
    return rows[0] && fromRow({ row: rows[0].stored, seats: rows, moves: rows[0].moves ?? [] }, earlier);
  };
}
