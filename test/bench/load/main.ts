import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildIfChanged, ROOT } from "../../../scripts/bundle.ts";
import { seeded } from "../../../src/engine/random.ts";
import { readSettings } from "../../../src/platform/config/settings.ts";
import { type Db, openDatabase } from "../../../src/platform/db/database.ts";
import { startCluster } from "../../support/cluster.ts";
import { measureChurn } from "./churn.ts";
import { storeFinished } from "./finished.ts";
import { measureLoad, measureStretches } from "./measure.ts";
import type { Options } from "./options.ts";
import { familyCpuMicros } from "./postgres-cpu.ts";
import { type Later, runBenchmark } from "./report.ts";
import { storeResting } from "./resting.ts";
import { startServer } from "./server.ts";
import { countLost, removePlayed } from "./stored.ts";
import { Tab } from "./tab.ts";
import { FlotillaTable, type Seen } from "./table.ts";
import { type Connection, Line, sharedLines } from "./wire.ts";

/** The clocks are long because the first match waits until the last is seated, and must not time out meanwhile. */
const SETTINGS = { HOST: "127.0.0.1", PORT: "0", RATE_LIMITS: "off", PLACEMENT_SECONDS: "3600", SHOT_SECONDS: "3600" };
const SPARE_FILES = 200;

async function throwawayPostgres(later: Later): Promise<{ url: string; pid: number }> {
  const bin = (await import("../../../scripts/tools.ts")).findPostgres();
  if (!bin)
    throw new Error("--postgres needs Postgres installed, or POSTGRES_BIN set to the folder that holds initdb.");
  const cluster = await startCluster(bin, { durable: true });
  later(cluster.remove);
  return { url: cluster.url, pid: await cluster.pid() };
}

/** A browser holds two connections, one for its stream and one for its requests, if the system allows that many. */
function connector(port: number, { matches, pooled }: Options): () => Connection {
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: number | "unlimited" } } };
  const limit = Number(report.userLimits?.open_files.soft);
  const tooMany = 4 * matches + SPARE_FILES > limit;
  if (tooMany && !pooled) console.error(`A process may open only ${limit} files here, so this runs as with --pooled.`);
  const shared = sharedLines(port);
  return () => (pooled || tooMany ? shared : new Line(port));
}

await runBenchmark(async (options, later) => {
  await buildIfChanged();
  const folder = await mkdtemp(join(tmpdir(), "flotilla-load-"));
  later(() => rm(folder, { recursive: true, force: true }));
  const cluster = options.postgres ? await throwawayPostgres(later) : undefined;
  const env = { ...SETTINGS, DATA_DIR: folder, DATABASE_URL: cluster?.url ?? process.env.DATABASE_URL ?? "" };
  const isThrowaway = cluster !== undefined || env.DATABASE_URL === "";
  console.error(env.DATABASE_URL ? "On Postgres." : "On the embedded database.");

  async function withDatabase<Value>(work: (db: Db) => Promise<Value>): Promise<Value> {
    const database = await openDatabase(readSettings(env), join(ROOT, "migrations"), 0);
    return work(database.db).finally(database.close);
  }

  // Creating an embedded database takes far more memory than using it, so it is done before the server starts.
  await withDatabase(async (db) => {
    if (options.resting > 0 && !isThrowaway) throw new Error("--resting needs a throwaway database.");
    if (options.resting > 0) await storeResting(db, options.resting);
    if (options.finished > 0)
      await storeFinished(db, { count: options.finished, shots: options.finishedShots }, isThrowaway);
  });
  const seen: Seen = new Map();
  if (!isThrowaway) later(() => withDatabase((db) => removePlayed(db, seen)));
  const server = await startServer(join(ROOT, "dist/main.js"), env, folder);
  later(server.kill);

  const connect = connector(server.port, options);
  const random = seeded(0);
  const tables = Array.from({ length: options.matches }, () => new FlotillaTable(connect, seen, random));
  const subject = { server, tables, postgresCpuMicros: cluster && (() => familyCpuMicros(cluster.pid)) };
  if (options.streams > 0) return measureChurn(server, tables, options.streams);
  const figures = await (options.wholeMatch ? measureStretches : measureLoad)(subject, options);
  const { reconnects } = Tab;
  await server.kill();
  for (const table of tables) table.close();
  const check = await withDatabase((db) => countLost(db, seen));
  return { ...figures, finished: options.finished || undefined, reconnects, ...check };
});
