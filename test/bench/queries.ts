import { join } from "node:path";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { type Db, openPostgres } from "../../src/platform/db/database.ts";
import { startCluster } from "../support/cluster.ts";

const RUNS = 200;
const SCANS = /Seq Scan on \w+|(?<=Scan (Backward )?using |Bitmap Index Scan on )\w+/g;

type Calls = Record<string, () => Promise<unknown>>;

/** Fills a throwaway Postgres, times each call as the server sees it, and shows how its statements read the tables. */
export async function timeQueries(fill: (db: Db) => Promise<void>, callsOn: (db: Db) => Promise<Calls>): Promise<void> {
  const bin = findPostgres();
  if (!bin) throw new Error("This needs Postgres installed, or POSTGRES_BIN set to the folder that holds initdb.");
  const cluster = await startCluster(bin);
  try {
    const database = await openPostgres(cluster.url, join(ROOT, "migrations"), 0);
    await fill(database.db).finally(database.close);

    const client = postgres(cluster.url);
    const statements = new Map<string, unknown[]>();
    const db = drizzle(client, { logger: { logQuery: (query, params) => void statements.set(query, params) } });
    for (const [name, run] of Object.entries(await callsOn(db))) {
      statements.clear();
      const times: number[] = [];
      for (let count = 0; count < RUNS; count++) {
        const from = performance.now();
        await run();
        times.push(performance.now() - from);
      }
      times.sort((a, b) => a - b);
      const plans = [];
      for (const [query, params] of statements) plans.push(await client.unsafe(`explain ${query}`, params).values());
      const scans = new Set(plans.flat().join("\n").match(SCANS));
      const [median, p99] = [0.5, 0.99].map((share) => times[Math.floor(RUNS * share)].toFixed(1));
      console.log(`${name}, ${statements.size} in all: median ${median} ms, 99th percentile ${p99} ms`);
      console.log(`  through ${[...scans].join(", ")}`);
    }
    await client.end();
  } finally {
    await cluster.remove();
  }
}
