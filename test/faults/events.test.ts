import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { build } from "esbuild";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { openPostgres } from "../../src/platform/db/database.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";

const ROUNDS = 4;
const SCRIPT = join(ROOT, "node_modules/.cache/flotilla/event-process.mjs");

function start(url: string, toEnd: number) {
  const child = spawn(process.execPath, [SCRIPT, MIGRATIONS, String(toEnd)], {
    env: { DATABASE_URL: url },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  return { lines: createInterface(child.stdout), kill };
}

/** Kills the process once it has begun to handle that many events, while it is still handling the last. */
async function killWhileHandling({ lines, kill }: ReturnType<typeof start>, events: number) {
  let begun = 0;
  for await (const _ of lines) if (++begun === events) break;
  await kill();
  return begun;
}

test.skipIf(!hasPostgres)("a handler takes effect exactly once, across two processes and kill -9", async () => {
  const entryPoints = [join(ROOT, "test/faults/event-process.ts")];
  await build({ entryPoints, outfile: SCRIPT, bundle: true, platform: "node", format: "esm", packages: "external" });
  const url = await newPostgresUrl();
  await (await openPostgres(url, MIGRATIONS)).close();
  const sql = postgres(url, { max: 1 });
  onTestFinished(() => sql.end());
  await sql`create table tallied (match_id text)`;
  await sql`insert into players (id, name, created_at) values ('host', 'Host', now())`;

  let begun = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const pair = [start(url, 400), start(url, 400)];
    for (const count of await Promise.all(pair.map((each, index) => killWhileHandling(each, round + 3 * index))))
      begun += count;
  }
  expect(begun).toBeGreaterThan(2 * ROUNDS);
  expect((await sql`select from outbox`).length).toBeGreaterThan(0);

  for (const _ of [1, 2]) start(url, 0).lines.resume();
  await expect.poll(async () => (await sql`select from outbox`).length, { timeout: 60_000 }).toBe(0);
  const ids = async (query) => (await query).map(({ id }) => id).sort();
  const ended = await ids(sql`select id from matches where phase = 'over'`);
  expect(ended.length).toBeGreaterThan(begun);
  expect(await ids(sql`select match_id as id from tallied`)).toEqual(ended);
});
