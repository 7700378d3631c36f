import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { type RecordedMove, recordedMove } from "../../../engine/match/record.ts";
import { slotsFor } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { type MatchRow, toRow } from "./rows.ts";
import { matches, moves } from "./tables.ts";

/** What one change writes: the columns that differ, and the new move if there is one. */
export interface Update {
  readonly id: string;
  readonly versionBefore: number;
  readonly columns: Partial<MatchRow>;
  readonly move: (RecordedMove & { readonly matchId: string; readonly number: number }) | undefined;
}

/** Writes an update in one statement. Returns false if another write came first. */
export type Updater = (update: Update) => Promise<boolean>;

type ColumnName = keyof MatchRow;

interface Statement {
  execute(values: Record<string, unknown>): Promise<unknown[]>;
}

const COLUMN_NAMES = Object.keys(getTableColumns(matches)) as ColumnName[];

export function updateOf(before: OnlineMatch, after: OnlineMatch): Update {
  const [earlier, row] = [toRow(before), toRow(after)];
  const columns: Record<string, unknown> = { version: row.version };
  for (const name of COLUMN_NAMES) if (differ(row[name], earlier[name])) columns[name] = row[name];
  const number = before.match.moves.length;
  const made = after.match.moves[number];
  const move = made && { matchId: row.id, number, ...recordedMove(made) };
  return { id: row.id, versionBefore: before.version, columns, move };
}

export function updaterOn(db: Db): Updater {
  // Updates come in a few dozen shapes, and each is prepared once. Most shots set only the version and the deadline.
  const statements = new Map<string, Statement>();
  return async ({ id, versionBefore, columns, move }) => {
    const changed = Object.keys(columns) as ColumnName[];
    const shape = `${changed.join()} ${move !== undefined}`;
    const statement = statements.get(shape) ?? prepare(db, changed, move !== undefined);
    statements.set(shape, statement);
    return (
      (await statement.execute({ id, versionBefore, ...columns, ...move, weapon: move?.weapon ?? null })).length > 0
    );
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
