import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { seeded } from "../../src/engine/random.ts";
import { newBot } from "../support/api.ts";
import { startCluster } from "../support/cluster.ts";
import { Visitor } from "../support/visitor.ts";
import { startServer } from "./load/server.ts";
import { FlotillaTable } from "./load/table.ts";
import { Line } from "./load/wire.ts";

// Do thirty bots on the range hold up people's shots? Rate limits are on, and everyone shares one address.

const { values } = parseArgs({
  options: { database: { type: "string", default: "embedded" }, runs: { type: "string", default: "5" } },
});
const runs = Number(values.runs);
if (!(runs >= 1 && runs <= 25 && ["embedded", "postgres"].includes(values.database)))
  throw new Error("Give --database embedded or postgres, and --runs from 1 to 25.");
const BOTS = 30;
const THINK_MS = 120;
const TARGET_MS = 100;

await buildIfChanged();
const folder = await mkdtemp(join(tmpdir(), "flotilla-range-"));
const cluster = values.database === "postgres" ? await startCluster(findPostgres(), { durable: true }) : undefined;
const env = { HOST: "127.0.0.1", PORT: "0", DATA_DIR: folder, DATABASE_URL: cluster?.url ?? "" };
const server = await startServer(join(ROOT, "dist/main.js"), env, folder);
const url = `http://127.0.0.1:${server.port}`;
try {
  await measure();
} finally {
  await server.kill();
  await cluster?.remove();
  await rm(folder, { recursive: true, force: true });
}
process.exit();

async function measure() {
  const bots = [];
  for (let made = 0; made < BOTS; made++) bots.push(await newBot({ url, visitor: () => new Visitor(url) }));
  const table = new FlotillaTable(() => new Line(server.port), new Map(), seeded(0));
  await table.seat();
  const statuses = new Map<number, number>();

  // A bot fires along the rows without thinking, which is the most requests that a run can take, as fast as can be.
  async function hunt({ call }) {
    async function ask(path: string, body: object) {
      const answer = await call(path, body, { Connection: "keep-alive" });
      statuses.set(answer.status, (statuses.get(answer.status) ?? 0) + 1);
      if (answer.status === 429)
        return pause(1000 * Number(answer.headers.get("Retry-After"))).then(() => ask(path, body));
      if (answer.status > 201) throw new Error(answer.text);
      return answer.body;
    }
    for (let made = 0; made < runs; made++) {
      for (let run = await ask("/runs", {}); run.unfinished.length > 0; ) {
        const cell = "ABCDEFGHIJ"[run.move % 10] + (1 + Math.floor(run.move / 10));
        run = await ask(`/runs/${run.id}/shots`, { cells: run.unfinished.map(() => cell), move: run.move });
      }
    }
  }

  const start = performance.now();
  let isDone = false;
  const hunting = Promise.all(bots.map(hunt)).finally(() => (isDone = true));
  const delays: number[] = [];
  while (!isDone) {
    if (table.isOver) await table.seat();
    const sentAt = performance.now();
    delays.push((await table.fire()) - sentAt);
    await pause(Math.max(0, sentAt + THINK_MS - performance.now()));
  }
  await hunting;
  delays.sort((one, other) => one - other);
  const at = (share: number) => delays[Math.round((delays.length - 1) * share)].toFixed(1);
  const answers = [...statuses].map(([status, times]) => `${status} × ${times}`).join(", ");
  console.log(
    `${BOTS} bots made ${runs} runs each in ${((performance.now() - start) / 1000).toFixed(0)} s: ${answers}`,
  );
  console.log(`${delays.length} shots: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`);
  if (Number(at(0.99)) >= TARGET_MS) process.exitCode = 1;
}
