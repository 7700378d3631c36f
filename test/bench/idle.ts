import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { readSettings } from "../../src/platform/config/settings.ts";
import { openDatabase } from "../../src/platform/db/database.ts";
import { storeResting } from "./load/resting.ts";
import { startServer } from "./load/server.ts";

// What does a server on the embedded database cost while nobody plays?

const { values } = parseArgs({
  options: { resting: { type: "string", default: "0" }, seconds: { type: "string", default: "120" } },
});
const [resting, seconds] = [Number(values.resting), Number(values.seconds)];
if (!(resting >= 0 && seconds >= 1)) throw new Error("Give --resting from 0, and --seconds from 1.");
/** V8 keeps compiling and collecting garbage for a while after the start. */
const SETTLE_SECONDS = 60;

await buildIfChanged();
const folder = await mkdtemp(join(tmpdir(), "flotilla-idle-"));
const env = { HOST: "127.0.0.1", PORT: "0", DATA_DIR: folder, DATABASE_URL: "" };
const { db, close } = await openDatabase(readSettings(env), join(ROOT, "migrations"));
if (resting > 0) await storeResting(db, resting);
await close();
const server = await startServer(join(ROOT, "dist/main.js"), env, folder);
try {
  await (await fetch(`http://127.0.0.1:${server.port}/`)).arrayBuffer();
  await pause(SETTLE_SECONDS * 1000);
  const before = await server.usage();
  await pause(seconds * 1000);
  const { cpuMicros, rss } = await server.usage();
  const percent = (cpuMicros - before.cpuMicros) / seconds / 10_000;
  console.log(`${resting} matches at rest: ${percent.toFixed(2)}% of a core, ${(rss / 2 ** 20).toFixed(0)} MB`);
} finally {
  await server.kill();
  await rm(folder, { recursive: true, force: true });
}
