import { eq, type SQL, sql } from "drizzle-orm";
import { classicRules } from "../../../src/engine/board/rules.ts";
import { RECORD_FORMAT } from "../../../src/engine/match/record.ts";
import { matches } from "../../../src/features/matches/store/tables.ts";
import type { Db } from "../../../src/platform/db/database.ts";

const AT_ONCE = 50_000;
/** Shots fired in reading order do not sink this fleet until the very last cell. */
const FLEET = "A1-E1 A3-D3 A5-C5 A7-C7 I10-J10";
const FLAGS = { auto: false, away: false, offersRematch: false, edits: 0 };

const json = (value: unknown): SQL => sql`${JSON.stringify(value)}::text::jsonb`;
// Hashed ids are scattered through the indexes as real ones are, but are the same in each run.
const idOf = (kind: string, number: SQL): SQL => sql`left(md5(${kind}::text || (${number})), 22)`;

export interface Finished {
  readonly count: number;
  readonly shots: number;
  /** How many players the matches are divided among. */
  readonly players?: number;
  /** The ids are derived from this name, so that two sets of matches can share a database. */
  readonly name?: string;
}

/** Stores finished matches, each of which one player left. Matches stored by an earlier run count to the total. */
export async function storeFinished(db: Db, finished: Finished, ownsDatabase: boolean): Promise<void> {
  const { count, shots, players = 20_000, name = "match" } = finished;
  await db.execute(sql`
    insert into players (id, name, created_at)
    select ${idOf("player", sql`n`)}, 'Veteran ' || n, now() from generate_series(0, ${players - 1}::int) n
    on conflict do nothing`);
  for (let from = 1; from <= count; from += AT_ONCE) {
    const to = Math.min(count, from + AT_ONCE - 1);
    if ((await db.$count(matches, eq(matches.id, idOf(name, sql`${to}::int`)))) > 0) continue;
    await db.transaction(async (tx) => {
      // Checking each row's references takes most of the time, and only a superuser may leave it out.
      if (ownsDatabase) await tx.execute(sql`set local session_replication_role = replica`);
      await storeRange(tx, from, { count: to, shots, players, name });
    });
    console.error(`Stored ${to} of ${count} finished matches.`);
  }
  // Otherwise autovacuum would start in the middle of the measurement.
  await db.execute(sql`vacuum analyze`);
  if (ownsDatabase) await db.execute(sql`checkpoint`);
}

async function storeRange(
  tx: Db,
  from: number,
  { count: to, shots, players, name }: Required<Finished>,
): Promise<void> {
  const range = sql`(
    select n, ${idOf(name, sql`n`)} as id, now() - interval '1 day' - n * interval '1 second' as at
    from generate_series(${from}::int, ${to}::int) n order by id) finished`;
  await tx.execute(sql`
    insert into matches (id, format, version, kind, rules, clocks, phase, fleets, ready, first, flags, winner, reason,
      series, created_at, started_at, ended_at)
    select id, ${RECORD_FORMAT}::int, ${shots + 5}::int, 'room', ${json(classicRules({ noTouch: false, fireAgain: false }))},
      ${json({ placementSeconds: 60, shotSeconds: 30, absenceSeconds: 120 })}, 'over', ${json([FLEET, FLEET])},
      '[true, true]', 0, ${json([FLAGS, FLAGS])}, 0, 'left', '[0, 0]', at, at, at
    from ${range} on conflict do nothing`);
  await tx.execute(sql`
    insert into seats (match_id, seat, player_id, seen_at, expected_at, heard_at, arrived)
    select id, seat, ${idOf("player", sql`(n + seat) % ${players}::int`)}, at, at, at, true
    from ${range}, generate_series(0, 1) seat order by id on conflict do nothing`);
  await tx.execute(sql`
    insert into moves (match_id, number, seat, cells, at, author)
    select id, number, number % 2, array[number / 2], at, 'player'
    from ${range}, generate_series(0, ${shots - 1}::int) number order by id, number on conflict do nothing`);
}
