import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sql } from "drizzle-orm";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { seeded } from "../../src/engine/random.ts";
import { players, profileKey, sessions } from "../../src/features/accounts/tables.ts";
import { matches } from "../../src/features/matches/store/tables.ts";
import { readSettings } from "../../src/platform/config/settings.ts";
import { openDatabase } from "../../src/platform/db/database.ts";
import { DAY_MS } from "../../src/platform/time.ts";
import { hashOf, newToken } from "../../src/platform/tokens.ts";
import { startCluster } from "../support/cluster.ts";
import { storeFinished } from "./load/finished.ts";
import { startServer } from "./load/server.ts";
import { FlotillaTable } from "./load/table.ts";
import { Line } from "./load/wire.ts";

// Can one visitor hold up other people's shots? Rate limits are on, and everyone shares one address.

const { values } = parseArgs({
  options: {
    database: { type: "string", default: "embedded" },
    matches: { type: "string", default: "10000" },
    seconds: { type: "string", default: "60" },
  },
});
const [count, seconds] = [Number(values.matches), Number(values.seconds)];
if (!(count >= 1 && seconds >= 1 && ["embedded", "postgres"].includes(values.database)))
  throw new Error("Give --database embedded or postgres, and --matches and --seconds from 1.");
const THINK_MS = 120;
const AT_ONCE = 200;
const SHOTS = 99;

await buildIfChanged();
const folder = await mkdtemp(join(tmpdir(), "flotilla-stalls-"));
const cluster = values.database === "postgres" ? await startCluster(findPostgres(), { durable: true }) : undefined;
const env = { HOST: "127.0.0.1", PORT: "0", DATA_DIR: folder, DATABASE_URL: cluster?.url ?? "" };
const veteran = await storeVeteran();
const server = await startServer(join(ROOT, "dist/main.js"), env, folder);
const get = (path: string, cookie = veteran.cookie) =>
  fetch(`http://127.0.0.1:${server.port}${path}`, { headers: { Cookie: cookie } });
try {
  console.log(`One player with ${count} matches of ${SHOTS} shots, on the ${values.database} database`);
  await measureDownload();
  await measureShots();
} finally {
  await server.kill();
  await cluster?.remove();
  await rm(folder, { recursive: true, force: true });
}
process.exit();

async function storeVeteran() {
  const { db, close } = await openDatabase(readSettings(env), join(ROOT, "migrations"), 0);
  await storeFinished(db, { count, shots: SHOTS, players: 2 }, true);
  await db.update(matches).set({ listed: true });
  await db.execute(sql`insert into results (player_id, match_id, seat, won, reason, shots, hits)
    select player_id, match_id, seat, seat = 0, 'left', 50, 14 from seats`);
  await db.execute(sql`vacuum analyze`);
  const [{ id, key }] = await db.select({ id: players.id, key: profileKey }).from(players).limit(1);
  const token = newToken();
  await db.insert(sessions).values({ id: hashOf(token), playerId: id, expiresAt: Date.now() + 400 * DAY_MS });
  const ids = (await db.select({ id: matches.id }).from(matches).limit(2000)).map((row) => row.id);
  await close();
  return { cookie: `flotilla=${token}`, key, ids };
}

async function measureDownload() {
  // A server's first pages load code and grow its heap, so some are fetched before measuring.
  for (const id of veteran.ids.slice(0, 20)) await (await get(`/m/${id}`)).arrayBuffer();
  const before = await server.usage();
  await server.peaks();
  const start = performance.now();
  let bytes = 0;
  let tail = "";
  for await (const chunk of (await get("/account/data")).body) {
    bytes += chunk.length;
    tail = (tail + Buffer.from(chunk.subarray(-40)).toString()).slice(-40);
  }
  if (!tail.endsWith("\n}")) throw new Error("The download was cut off.");
  const { heldMs, rss } = await server.peaks();
  const megabytes = (value: number) => (value / 2 ** 20).toFixed(0);
  console.log(
    `download: ${megabytes(bytes)} MB in ${((performance.now() - start) / 1000).toFixed(0)} s, ` +
      `at most ${megabytes(rss - before.rss)} MB more memory, event loop held at most ${heldMs.toFixed(0)} ms`,
  );
}

async function measureShots() {
  const table = new FlotillaTable(() => new Line(server.port), new Map(), seeded(0));
  await table.seat();
  const until = performance.now() + seconds * 1000;
  const answers = new Map<string, number>();
  let next = 0;
  // A match that nobody has opened yet, so that no cache helps.
  const fresh = () => `/m/${veteran.ids[next++ % veteran.ids.length]}`;
  const kinds = {
    replay: () => `${fresh()}/replay`,
    "same replay": () => `/m/${veteran.ids[0]}/replay?shot=${next++ % SHOTS}`,
    preview: () => `${fresh()}/preview.png`,
    review: () => `/m/${veteran.ids[next++ % 40]}/review`,
    profile: () => `/players/${veteran.key}`,
  };

  async function keepAsking(kind: string, path: () => string, cookie?: string) {
    while (performance.now() < until) {
      const response = await get(path(), cookie);
      answers.set(`${kind} ${response.status}`, (answers.get(`${kind} ${response.status}`) ?? 0) + 1);
      for await (const _ of response.body) if (performance.now() > until) break;
      await pause(1000 * Number(response.headers.get("Retry-After") ?? 0), undefined, { ref: false });
    }
  }
  // Half of the requests have no cookie, so that the larger limits of the client's address are used up too.
  const entries = Object.entries(kinds);
  for (let index = 0; index < AT_ONCE; index++) {
    const [kind, path] = entries[index % entries.length];
    keepAsking(kind, path, index % 2 ? "" : undefined).catch(() => {});
  }
  for (let index = 0; index < 20; index++) keepAsking("download", () => "/account/data").catch(() => {});

  const delays: number[] = [];
  while (performance.now() < until) {
    if (table.isOver) await table.seat();
    const sentAt = performance.now();
    delays.push((await table.fire()) - sentAt);
    await pause(Math.max(0, sentAt + THINK_MS - performance.now()));
  }
  delays.sort((one, other) => one - other);
  const at = (share: number) => delays[Math.round((delays.length - 1) * share)].toFixed(1);
  console.log(
    `answers: ${[...answers]
      .sort()
      .map(([kind, times]) => `${kind} × ${times}`)
      .join(", ")}`,
  );
  console.log(`${delays.length} shots: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`);
}
