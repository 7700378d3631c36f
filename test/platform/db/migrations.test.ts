import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createHistory } from "../../../src/features/lists/history.ts";
import { lastReplayable } from "../../../src/features/lists/live.ts";
import { openPostgres } from "../../../src/platform/db/database.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../../support/databases.ts";
import { FLEET } from "../../support/fleets.ts";
import { newFolder } from "../../support/program.ts";

function migrationsBefore(tag: string) {
  const folder = newFolder();
  cpSync(MIGRATIONS, folder, { recursive: true });
  const path = join(folder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...journal, entries: journal.entries.filter((entry) => entry.tag < tag) }));
  return folder;
}

test.skipIf(!hasPostgres)("matches from before the lists enter their players' histories", async () => {
  const url = await newPostgresUrl();
  const old = await openPostgres(url, migrationsBefore("0003"));
  const fleets = JSON.stringify(["B2-F2 A7-A10 J1-J3 C9-E9 G6-H6", FLEET]);
  // Seat 0 fires at A5, F1, J10, B1 and A6, and seat 1 at A10 and A1.
  await old.db.execute(
    sql.raw(`
      insert into players (id, name, created_at) values ('one', 'One', now()), ('two', 'Two', now());
      insert into matches (id, format, version, kind, rules, clocks, phase, fleets, ready, flags, winner, reason, series, created_at, ended_at)
        select id, 1, 1, 'quick', '{}', '{}', 'over', '${fleets}', '[]', '[]', winner, reason, '[]', now(), now()
        from (values ('played', 0, 'sunk'), ('called-off', null, 'cancelled')) as made (id, winner, reason);
      insert into seats (match_id, seat, player_id, seen_at, expected_at, heard_at, arrived)
        select id, seat, player, now(), now(), now(), true from matches, (values (0, 'one'), (1, 'two')) as sat (seat, player);
      insert into moves select 'played', number, seat, array[cell], now(), 'player'
        from (values (0, 0, 40), (1, 1, 90), (2, 0, 5), (3, 1, 0), (4, 0, 99), (5, 0, 1), (6, 0, 50)) as fired (number, seat, cell)`),
  );
  await old.close();

  const { db, close } = await openPostgres(url, MIGRATIONS);
  const history = createHistory(db);
  expect(await history.stats("one")).toEqual({ wins: 1, losses: 0, shots: 5, hits: 3, best: 5, streak: 1 });
  expect(await history.stats("two")).toEqual({ wins: 0, losses: 1, shots: 2, hits: 1, best: null, streak: 0 });
  expect((await history.page("one", 5)).past.map(({ id }) => id)).toEqual(["played"]);
  expect(await lastReplayable(db)).toEqual([{ id: "played" }]);
  await close();
});
