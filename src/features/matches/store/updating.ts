import { sql } from "drizzle-orm";
import { fleetsOf, recordedMove } from "../../../engine/match/record.ts";
import { SEATS } from "../../../engine/match/seat.ts";
import type { Db } from "../../../platform/db/database.ts";
import { isUnreachable } from "../../../platform/db/unreachable.ts";
import { marginOf } from "../model/margin.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { matches, moves } from "./tables.ts";

type MatchRow = typeof matches.$inferInsert;
type Changing = (typeof CHANGING)[number];

const CHANGING = [
  "version",
  "code",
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

/** Writes the change, and its move if it has one, in one statement, or gives false if the version has moved on. */
export type Updater = (before: OnlineMatch, after: OnlineMatch) => Promise<boolean>;

interface Update {
  readonly id: string;
  readonly known: number;
  /** Only those that differ, by their names in the database. */
  readonly columns: Record<string, unknown>;
  readonly move: object | undefined;
}

export function updaterOn(db: Db): Updater {
  const write = writerOn(db, "wait");
  return async (before, after) => (await write([updateOf(before, after)])).size > 0;
}

/** Changes that are decided in one turn of the event loop share a statement, and so a commit. */
export function sharingUpdaterOn(db: Db): Updater {
  const alone = updaterOn(db);
  // Waiting for a row would hold up the others, and could deadlock with another process's statement.
  const write = writerOn(db, "skip");
  let next: { updates: Map<string, Update>; written: Promise<ReadonlySet<string>> } | undefined;

  async function writeSoon(updates: Map<string, Update>): Promise<ReadonlySet<string>> {
    await new Promise(setImmediate);
    next = undefined;
    return write([...updates.values()]).catch((error: unknown) => {
      if (isUnreachable(error)) throw error;
      return new Set();
    });
  }

  // Whatever was not written is tried alone: its row may only have been locked, or another's update at fault.
  return async (before, after) => {
    const updates = next?.updates ?? new Map<string, Update>();
    next ??= { updates, written: writeSoon(updates) };
    const { written } = next;
    const isFirst = !updates.has(before.id);
    if (isFirst) updates.set(before.id, updateOf(before, after));
    return ((await written).has(before.id) && isFirst) || alone(before, after);
  };
}

/** Gives the ids of the matches that it wrote. */
function writerOn(db: Db, ifLocked: "wait" | "skip"): (updates: readonly Update[]) => Promise<ReadonlySet<string>> {
  const names = sql.raw(CHANGING.map((name) => `"${matches[name].name}"`).join());
  const wanted = db.$with("wanted", {}).as(
    sql`select * from json_to_recordset(${sql.placeholder("updates")}::text::json)
      as wanted(id text, known int, columns json, move json)`,
  );
  const updated = db.$with("updated", { id: matches.id }).as(
    sql`update ${matches} set (${names}) = (select ${names} from json_populate_record(matches, wanted.columns))
      from wanted
      where matches.id = wanted.id and version = known and matches.id = any(array(
        select id from ${matches} where id = any(array(select id from wanted))
        for no key update ${sql.raw(ifLocked === "skip" ? "skip locked" : "")}
      ))
      returning matches.id, move`,
  );
  const moved = db.$with("moved", {}).as(
    sql`insert into ${moves} (match_id, number, seat, cells, at, author)
      select id, number, seat, cells, at, author from updated, json_populate_record(null::${moves}, move)
      where move is not null`,
  );
  const statement = db
    .with(wanted, updated, moved)
    .select({ id: sql<string>`id` })
    .from(updated)
    .prepare(`update_matches_${ifLocked}`);
  return async (updates) =>
    new Set((await statement.execute({ updates: JSON.stringify(updates) })).map(({ id }) => id));
}

function updateOf(before: OnlineMatch, after: OnlineMatch): Update {
  const earlier: Partial<MatchRow> = changingColumns(before);
  const later: Partial<MatchRow> = changingColumns(after);
  if (SEATS.some((seat) => before.match.seas[seat].fleet !== after.match.seas[seat].fleet))
    later.fleets = fleetsOf(after.match);

  const columns: Update["columns"] = {};
  for (const name of CHANGING) {
    const [column, value] = [matches[name], later[name]];
    if (value !== earlier[name])
      columns[column.name] = column.dataType === "json" ? value : column.mapToDriverValue(value);
  }
  const number = before.match.moves.length;
  const made = after.match.moves[number];
  const move = made && { ...recordedMove(made), number, at: moves.at.mapToDriverValue(made.at) };
  return { id: before.id, known: before.version, columns, move };
}

export function changingColumns(online: OnlineMatch): Pick<MatchRow, Exclude<Changing, "fleets">> {
  const { version, code, match, flags, nextId, deadline, startedAt, endedAt } = online;
  const { phase, ready, first, targets: aims, result } = match;
  const margin = marginOf(match);
  const { winner = null, reason = null } = result ?? {};
  const times = { deadline, startedAt, endedAt };
  return { version, code, phase, ready, first, aims, flags, margin, nextId, winner, reason, ...times };
}
