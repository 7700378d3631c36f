import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { recordedMove } from "../../../engine/match/record.ts";
import { slotsFor } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { toRow } from "./rows.ts";
import { matches, moves } from "./tables.ts";

/** Writes the match, and its new move if it has one, in one statement. Returns false if another write came first. */
export type Updater = (before: OnlineMatch, after: OnlineMatch) => Promise<boolean>;

export function updaterOn(db: Db): Updater {
  const { id, ...columns } = getTableColumns(matches);
  const { matchId: _, ...moveColumns } = getTableColumns(moves);
  const update = db
    .update(matches)
    .set(slotsFor(columns))
    .where(and(eq(id, sql.placeholder("id")), eq(matches.version, sql.placeholder("versionBefore"))))
    .returning({ id });
  const updated = db.$with("updated").as(update);
  const withoutMove = update.prepare("update_match");
  const withMove = db
    .with(updated)
    .insert(moves)
    .select(sql`select id, ${sql.join(Object.values(slotsFor(moveColumns)), sql`, `)} from updated`)
    .returning({ id: moves.matchId })
    .prepare("update_match_with_move");

  return async (before, after) => {
    const number = before.match.moves.length;
    const move = after.match.moves[number];
    const values = { ...toRow(after), versionBefore: before.version };
    const written = await (move
      ? withMove.execute({ ...values, ...recordedMove(move), number })
      : withoutMove.execute(values));
    return written.length > 0;
  };
}
