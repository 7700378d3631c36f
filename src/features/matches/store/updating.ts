import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { recordedMove } from "../../../engine/match/record.ts";
import { slotsFor } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { type MatchRow, toRow } from "./rows.ts";
import { matches, moves } from "./tables.ts";

/** Writes the changed columns and any new move in one statement. Returns false if another write came first. */
export type Updater = (before: OnlineMatch, after: OnlineMatch) => Promise<boolean>;

type ColumnName = keyof MatchRow;

interface Statement {
  execute(values: Record<string, unknown>): Promise<unknown[]>;
}

const COLUMN_NAMES = Object.keys(getTableColumns(matches)) as ColumnName[];

export function updaterOn(db: Db): Updater {
  // Changes come in a few dozen shapes, and each is prepared once. Most shots set only the version and the deadline.
  const statements = new Map<string, Statement>();

  return async (before, after) => {
    const [earlier, row] = [toRow(before), toRow(after)];
    const changed = COLUMN_NAMES.filter((name) => differ(row[name], earlier[name]));
    if (changed.length === 0) return true;
    const number = before.match.moves.length;
    const move = after.match.moves[number];

    const shape = `${changed.join()} ${move !== undefined}`;
    const statement = statements.get(shape) ?? prepare(db, changed, move !== undefined);
    statements.set(shape, statement);
    const values: Record<string, unknown> = {
      id: row.id,
      versionBefore: before.version,
      number,
      ...(move && recordedMove(move)),
    };
    for (const name of changed) values[name] = row[name];
    return (await statement.execute(values)).length > 0;
  };
}

function prepare(db: Db, changed: readonly ColumnName[], withMove: boolean): Statement {
  const update = db
    .update(matches)
    .set(slotsFor(Object.fromEntries(changed.map((name) => [name, matches[name]]))))
    .where(and(eq(matches.id, sql.placeholder("id")), eq(matches.version, sql.placeholder("versionBefore"))))
    .returning({ id: matches.id });
  if (!withMove) return update.prepare("update_match");

  const { matchId: _, ...moveColumns } = getTableColumns(moves);
  return db
    .with(db.$with("updated").as(update))
    .insert(moves)
    .select(sql`select id, ${sql.join(Object.values(slotsFor(moveColumns)), sql`, `)} from updated`)
    .returning({ id: moves.matchId })
    .prepare("update_match_with_move");
}

function differ(one: unknown, other: unknown): boolean {
  return one !== other && JSON.stringify(one) !== JSON.stringify(other);
}
