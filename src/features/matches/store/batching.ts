import { setImmediate as nextLoop } from "node:timers/promises";
import { getTableColumns, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "../../../platform/db/database.ts";
import { isUnreachable } from "../../../platform/db/unreachable.ts";
import type { Log } from "../../../platform/log.ts";
import { matches, moves } from "./tables.ts";
import type { Update, Updater } from "./updating.ts";

/**
 * Wraps an updater, so that updates which are decided in one turn of the event loop share a statement and a commit.
 * Nothing waits for others to come: a batch forms only when requests are arriving faster than they are handled.
 */
export function batching(single: Updater, db: Db, log: Log): Updater {
  const statement = prepareBatch(db);
  let open: { updates: Map<string, Update>; written: Promise<ReadonlySet<Update>> } | undefined;

  async function writeSoon(updates: Map<string, Update>): Promise<ReadonlySet<Update>> {
    await nextLoop();
    open = undefined;
    if (updates.size === 1) return new Set();
    try {
      const rows = await statement.execute({ updates: JSON.stringify([...updates.values()].map(asJson)) });
      return new Set(rows.flatMap(({ id }) => updates.get(id) ?? []));
    } catch (err) {
      if (isUnreachable(err)) throw err;
      log.warn({ err }, "A batch of changes failed, so each is written by itself");
      return new Set();
    }
  }

  // An update that the batch did not write is tried by itself, since its row may only have been locked.
  return async (update) => {
    const updates = open?.updates ?? new Map<string, Update>();
    open ??= { updates, written: writeSoon(updates) };
    if (!updates.has(update.id)) updates.set(update.id, update);
    return (await open.written).has(update) || single(update);
  };
}

function asJson({ id, versionBefore, columns, move }: Update): object {
  return { id, versionBefore, columns: byColumnName(matches, columns), move: move && byColumnName(moves, move) };
}

function byColumnName(table: PgTable, fields: object): Record<string, unknown> {
  const columns = getTableColumns(table);
  const named: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(fields)) {
    const column = columns[field];
    if (column) named[column.name] = column.dataType === "custom" ? column.mapToDriverValue(value) : value;
  }
  return named;
}

// A locked row is skipped, because waiting would hold up the others and could deadlock with another process's batch.
function prepareBatch(db: Db): { execute(values: { updates: string }): Promise<{ id: string }[]> } {
  const { id: _, ...columns } = getTableColumns(matches);
  const names = sql.raw(
    Object.values(columns)
      .map(({ name }) => `"${name}"`)
      .join(),
  );
  const wanted = db.$with("wanted", {}).as(
    sql`select * from json_to_recordset(${sql.placeholder("updates")}::text::json)
      as wanted(id text, "versionBefore" int, columns json, move json)`,
  );
  const updated = db.$with("updated", { id: matches.id }).as(
    sql`update ${matches} set (${names}) = (select ${names} from json_populate_record(matches, wanted.columns))
      from wanted
      where matches.id = wanted.id and version = "versionBefore" and matches.id = any(array(
        select id from ${matches} where id = any(array(select id from wanted)) for no key update skip locked
      ))
      returning matches.id, move`,
  );
  const moved = db
    .$with("moved", {})
    .as(
      sql`insert into ${moves} select made.* from updated, json_populate_record(null::${moves}, move) made where move is not null`,
    );
  return db.with(wanted, updated, moved).select({ id: sql<string>`id` }).from(updated).prepare("update_matches");
}
