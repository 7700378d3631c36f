import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { readSettings } from "../../src/platform/config/settings.ts";
import { openDatabase, openPostgres, openToBackUp } from "../../src/platform/db/database.ts";
import { createLog } from "../../src/platform/log.ts";
import { run } from "../cli/support.ts";
import { TestClock } from "../support/clock.ts";
import { startCluster } from "../support/cluster.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { newDataDir, newFolder } from "../support/program.ts";
import { battle, fire } from "../support/scenes.ts";
import { type Site, startSite } from "../support/site.ts";

const MB = 1024 * 1024;

const statuses = (site: Site, ...paths: string[]) =>
  Promise.all(paths.map(async (path) => (await site.visitor().request(path)).status));

/** Advances the clock through an outage. It ignores failed sweeps, which the test clock throws instead of logging. */
async function passOutage(site: Site, seconds: number) {
  for (let second = 0; second < seconds; second++) await site.clock.advance(1).catch(() => {});
}

async function expectBattleResumed(site: Site, { first }: Awaited<ReturnType<typeof battle>>) {
  expect(await statuses(site, "/healthz")).toEqual([200]);
  const page = await first.reload();
  expect([page.phase, page.turn, page.cells("enemy", "unknown").length]).toEqual(["battle", "you", 100]);
  expect(page.secondsLeft).toBeGreaterThanOrEqual(20);
  expect((await fire(first, "A1")).cells("enemy", "hit")).toEqual(["A1"]);
}

describe("the embedded database", () => {
  test("stops while the disk is nearly full, says why, charges no clock, and goes on when there is room", async () => {
    let free = 1000 * MB;
    const logged = [];
    const log = createLog({ write: (line) => void logged.push(JSON.parse(line)) });
    const settings = readSettings({ DATA_DIR: newDataDir() });
    const database = await openDatabase(settings, MIGRATIONS, 0, { log, freeBytes: () => free });
    onTestFinished(database.close);
    const site = await startSite(database, { expectErrors: true });
    const scene = await battle(site);
    await site.clock.advance(10);

    free = 60 * MB;
    expect((await scene.first.post(`${scene.path}/shots`, { cell: "A1" })).status).toBe(503);
    await passOutage(site, 100);
    // A disk that hovers at the limit must not start and stop the game over and over.
    free = 70 * MB;
    await passOutage(site, 100);
    expect(await statuses(site, "/", scene.path, "/healthz", "/offline")).toEqual([503, 503, 503, 200]);

    free = 1000 * MB;
    await expectBattleResumed(site, scene);
    expect(logged).toMatchObject([
      { level: 50, msg: expect.stringMatching(/disk is nearly full/), freeMb: 60 },
      { level: 30, msg: expect.stringMatching(/has room again/) },
    ]);

    const copying = openToBackUp(settings, { freeBytes: () => 90 * MB });
    await expect(copying, "a backup's copy would stop the server").rejects.toThrow(/90 MB free/);
  });

  test("is not made on a disk that is nearly full", async () => {
    const DATA_DIR = newFolder();
    await expect(openDatabase(readSettings({ DATA_DIR }), MIGRATIONS, 0, { freeBytes: () => 4 * MB })).rejects.toThrow(
      /^The disk of DATA_DIR .* has 4 MB free, and \d+ MB are needed\. Make room/,
    );
    expect(readdirSync(DATA_DIR)).toEqual(["lock"]);
  });
});

const sourceUrl = (path: string) => JSON.stringify(pathToFileURL(join(ROOT, path)).href);
const runScript = (script: string) =>
  run(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script], { cwd: ROOT });

describe("the watchdog", () => {
  const watched = (limits: object, then: string) =>
    runScript(`import { startWatchdog } from ${sourceUrl("src/platform/db/watchdog.ts")};
      startWatchdog(${JSON.stringify(join(ROOT, "dist/watchdog-worker.js"))}, ${JSON.stringify({ dataDir: ROOT, beatMs: 10, ...limits })});
      process.on("SIGTERM", () => {});
      ${then}`);

  test.each([
    [{ mostMissed: 20 }, /stopped answering/],
    [{ fullBelowBytes: Number.MAX_SAFE_INTEGER }, /disk is full/],
  ])("with %j ends a process whose main thread spins, and says why", async (limits, reason) => {
    const { code, stdout } = await watched(limits, "for (;;);");
    expect(code).not.toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ level: 60, msg: expect.stringMatching(reason) });
  });

  test("lets a process that is alive run on, and end when it is done", async () => {
    const turns = "for (let turn = 0; turn < 150; turn++) await new Promise((go) => setTimeout(go, 10));";
    expect(await watched({ mostMissed: 75 }, turns)).toEqual({ code: 0, stdout: "", stderr: "" });
  });
});

test.skipIf(!existsSync("/dev/full"))("a log that cannot be written does not end the process", async () => {
  const full = openSync("/dev/full", "w");
  onTestFinished(() => closeSync(full));
  const script = `import { createLog } from ${sourceUrl("src/platform/log.ts")};
    const log = createLog();
    log.error("one");
    setTimeout(() => (log.error("two"), console.error("alive")));`;
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script], {
    cwd: ROOT,
    stdio: ["ignore", full, "pipe"],
    encoding: "utf8",
    timeout: 60_000,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "alive\n" });
});

describe.skipIf(!hasPostgres)("Postgres", () => {
  async function connected(url: string) {
    const database = await openPostgres(url, MIGRATIONS);
    onTestFinished(database.close);
    return database;
  }

  // On a full disk, only writes that need a new page fail. Updates in place, such as the uptime row's, still work.
  const FILL = `
    create function refuse_row() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create function refuse_table() returns event_trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger disk_full before insert on moves execute function refuse_row();
    create event trigger disk_full on ddl_command_start when tag in ('CREATE TABLE AS') execute function refuse_table()`;

  test("with a full disk is an outage for every process, once one has failed to store a shot", async () => {
    const [url, clock] = [await newPostgresUrl(), new TestClock()];
    const site = await startSite(await connected(url), { clock, expectErrors: true });
    const other = await startSite(await connected(url), { clock, expectErrors: true });
    const scene = await battle(site);
    await clock.advance(10);

    await site.db.execute(sql.raw(FILL));
    expect((await scene.first.post(`${scene.path}/shots`, { cell: "A1" })).status).toBe(503);
    await expect.poll(() => statuses(other, "/healthz", "/")).toEqual([503, 503]);
    await passOutage(site, 60);
    expect(await statuses(site, "/healthz", "/")).toEqual([503, 503]);

    await site.db.execute(sql`drop function refuse_row, refuse_table cascade`);
    await expectBattleResumed(site, scene);
  });

  test("comes back from a full disk even if no table may be made", async () => {
    const site = await startSite(await connected(await newPostgresUrl()), { expectErrors: true });
    const scene = await battle(site);
    await site.db.execute(sql.raw(FILL.replace(/(event_trigger .*)disk_full/, "$1insufficient_privilege")));
    expect((await scene.first.post(`${scene.path}/shots`, { cell: "A1" })).status).toBe(503);
    await site.db.execute(sql`drop function refuse_row cascade`);
    await expect.poll(() => statuses(site, "/healthz")).toEqual([200]);
  });

  test("that turns read-only is an outage, though nobody has tried to write", async () => {
    const cluster = await startCluster(findPostgres());
    onTestFinished(cluster.remove);
    const site = await startSite(await connected(cluster.url), { expectErrors: true });
    const setReadOnly = async (value: string) => {
      await site.db.execute(sql.raw(`alter system set default_transaction_read_only = ${value}`));
      await site.db.execute(sql`select pg_reload_conf()`);
    };
    const scene = await battle(site);
    await site.clock.advance(10);

    await setReadOnly("on");
    await expect.poll(() => statuses(site, "/healthz")).toEqual([503]);
    await passOutage(site, 60);
    expect(await statuses(site, "/", scene.path)).toEqual([503, 503]);
    await expect(openPostgres(cluster.url, MIGRATIONS)).rejects.toThrow(/is read-only/);

    await setReadOnly("off");
    await expect.poll(() => statuses(site, "/healthz")).toEqual([200]);
    await expectBattleResumed(site, scene);
  });
});
