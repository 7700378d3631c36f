import { join } from "node:path";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { createHistory } from "../../src/features/lists/history.ts";
import { closestBattles, lastReplayable } from "../../src/features/lists/live.ts";
import { runningOf } from "../../src/features/matches/matches.ts";
import { type Db, openPostgres } from "../../src/platform/db/database.ts";
import { startCluster } from "../support/cluster.ts";
import { storeFinished } from "./load/finished.ts";

// Times each list's query on a throwaway Postgres, as the server sees it, and shows the query's plan.

const STORED = 100_000;
const OWN = 5000;
const RUNNING = 1000;
const RUNS = 200;

async function fill(db: Db): Promise<void> {
  await storeFinished(db, STORED, 0, true);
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

const bin = findPostgres();
if (!bin) throw new Error("This needs Postgres installed, or POSTGRES_BIN set to the folder that holds initdb.");
const cluster = await startCluster(bin);
try {
  const database = await openPostgres(cluster.url, join(ROOT, "migrations"), 0);
  await fill(database.db).finally(database.close);

  const client = postgres(cluster.url);
  const last = { query: "", params: [] as unknown[] };
  const db = drizzle(client, { logger: { logQuery: (query, params) => void Object.assign(last, { query, params }) } });
  const history = createHistory(db);
  const deepKey = (await history.page("regular", OWN - 100)).older;
  const queries = {
    "my running matches": () => runningOf(db, "regular", 50),
    "my past matches, first page": () => history.page("regular", 20),
    "my past matches, a deep page": () => history.page("regular", 20, deepKey),
    "my figures": () => history.standing("regular"),
    "the closest battles": () => closestBattles(db),
    "the last public match": () => lastReplayable(db),
  };

  console.log(`${STORED} matches, ${OWN} of them one player's and ${RUNNING} running; ${RUNS} runs of each`);
  for (const [name, run] of Object.entries(queries)) {
    const times: number[] = [];
    for (let count = 0; count < RUNS; count++) {
      const from = performance.now();
      await run();
      times.push(performance.now() - from);
    }
    times.sort((a, b) => a - b);
    const plan = (await client.unsafe(`explain ${last.query}`, last.params as string[]).values()).join("\n");
    const scans = new Set(plan.match(/Seq Scan on \w+|(?<=Scan (Backward )?using |Bitmap Index Scan on )\w+/g));
    const [median, p99] = [0.5, 0.99].map((share) => times[Math.floor(RUNS * share)].toFixed(1));
    console.log(`${name}: median ${median} ms, 99th percentile ${p99} ms, through ${[...scans].join(", ")}`);
  }
  await client.end();
} finally {
  await cluster.remove();
}
