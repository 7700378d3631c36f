import { sql } from "drizzle-orm";
import { createHistory } from "../../src/features/lists/history.ts";
import { closestBattles, lastReplayable } from "../../src/features/lists/live.ts";
import { runningOf } from "../../src/features/matches/store/running.ts";
import type { Db } from "../../src/platform/db/database.ts";
import { storeFinished } from "./load/finished.ts";
import { timeQueries } from "./queries.ts";

// Times each list's query on a throwaway Postgres, as the server sees it, and shows the query's plan.

const STORED = 100_000;
const OWN = 5000;
const RUNNING = 1000;

async function fill(db: Db): Promise<void> {
  await storeFinished(db, { count: STORED, shots: 0 }, true);
  await db.execute(sql`insert into players (id, name, created_at) values ('regular', 'Regular', now())`);
  await db.execute(sql`
    update seats set player_id = 'regular'
    where seat = 0 and match_id in (select id from matches order by id limit ${OWN})`);
  await db.execute(sql`update matches set listed = true, reason = 'sunk', winner = ascii(right(id, 1)) % 2`);
  await db.execute(sql`
    update matches set phase = 'battle', reason = null, winner = null, ended_at = null, margin = ascii(right(id, 1)) % 30
    where id in (select id from matches order by id offset ${OWN - 3} limit ${RUNNING})`);
  await db.execute(sql`
    insert into results (player_id, match_id, seat, won, reason, shots, hits)
    select player_id, id, seat, winner = seat, reason, 45, 17 from matches join seats on match_id = id
    where phase = 'over' order by ended_at`);
  await db.execute(sql`vacuum analyze`);
}

console.log(`${STORED} matches, ${OWN} of them one player's and ${RUNNING} running`);
await timeQueries(fill, async (db) => {
  const history = createHistory(db);
  const deepKey = (await history.page("regular", OWN - 100)).older;
  return {
    "my running matches": () => runningOf(db, "regular", 50),
    "my past matches, first page": () => history.page("regular", 20),
    "my past matches, a deep page": () => history.page("regular", 20, deepKey),
    "my figures": () => history.stats("regular"),
    "the closest battles": () => closestBattles(db),
    "the last public match": () => lastReplayable(db),
  };
});
