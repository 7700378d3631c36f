import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { seeded } from "../../src/engine/random.ts";
import { uptime } from "../../src/features/matches/store/tables.ts";
import type { EndStep } from "../../src/features/matches/store/write-path.ts";
import { readSettings } from "../../src/platform/config/settings.ts";
import type { Database } from "../../src/platform/db/database.ts";
import { createLog } from "../../src/platform/log.ts";
import { createMailer } from "../../src/platform/mail/mailer.ts";
import { type Assets, loadAssets } from "../../src/web/assets/assets.ts";
import { listen } from "../../src/web/http/listen.ts";
import { startFlotilla } from "../../src/wiring/flotilla.ts";
import { TestClock } from "./clock.ts";
import { newFolder } from "./program.ts";
import { Visitor } from "./visitor.ts";

export interface SiteOptions {
  env?: Record<string, string>;
  seed?: number;
  clock?: TestClock;
  endSteps?: EndStep[];
  workerPath?: string;
  /** Unless this is set, an error in the log fails the test. */
  expectErrors?: boolean;
}

const BUILT = await loadAssets(join(ROOT, "dist/assets"));

export type Site = Awaited<ReturnType<typeof startSite>>;

/** Starts the server on a loopback port, with a test clock and seeded randomness. It stops when the test ends. */
export async function startSite(database: Database, options: SiteOptions = {}) {
  const { env = {}, seed = 1, clock = new TestClock(), endSteps = [], expectErrors = false } = options;
  const logged: string[] = [];
  const log = createLog({ write: (line) => void logged.push(line) });
  let assets = BUILT;
  const workerPath = options.workerPath ?? join(ROOT, "dist/compute-worker.js");
  const dataDir = newFolder();
  const random = seeded(seed);

  const boot = async (PORT: string) => {
    const settings = readSettings({ DATA_DIR: dataDir, BACKUPS: "0", ...env, PORT });
    const mailer = createMailer(settings, log);
    const listener = await listen(settings);
    const flotilla = await startFlotilla({
      settings,
      listener,
      database,
      assets,
      clock,
      random,
      mailer,
      log,
      endSteps,
      workerPath,
      migrationsFolder: join(ROOT, "migrations"),
      startersFolder: join(ROOT, "starters"),
      version: "0.0.0-test",
    });
    // The sweep does not wait for a bot's shot, so the clock does, and a test finds the shot made.
    const stopWaiting = clock.every(250, flotilla.services.matches.settled);
    return { ...flotilla, port: listener.port, stop: () => stopWaiting().then(flotilla.stop) };
  };
  let running: Awaited<ReturnType<typeof boot>> | undefined = await boot("0");
  const { port } = running;
  const url = `http://127.0.0.1:${port}`;
  const services = () => (running as NonNullable<typeof running>).services;

  const stop = async () => {
    await running?.stop();
    running = undefined;
  };
  onTestFinished(async () => {
    await stop();
    if (!expectErrors) expect(logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });

  return {
    url,
    port,
    clock,
    logged,
    dataDir,
    db: database.db,
    services,
    stop,
    /** Starts the server again. `release` can change the assets, to imitate a newer build. */
    start: async (release = (same: Assets) => same) => {
      assets = release(assets);
      running = await boot(String(port));
    },
    /** Skips a long time without it counting as downtime, as if another process had run and found nothing due. */
    async idle(seconds: number) {
      clock.skip(seconds);
      await database.db.update(uptime).set({ stampedAt: clock.now() });
    },
    visitor: () => new Visitor(url),
    /** Loads the stored match, including its hidden fleets. */
    stored: async (path: string) => {
      const online = await services().matches.load(path.replace(/^.*\/m\/|\?.*$/g, ""));
      if (!online) throw new Error(`No match at ${path}`);
      return online;
    },
  };
}
