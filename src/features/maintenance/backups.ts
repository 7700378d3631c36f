import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { localDay } from "../../platform/calendar.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { backUp } from "../../platform/db/backup/backup.ts";
import { readMigrations } from "../../platform/db/backup/snapshots.ts";
import type { Db } from "../../platform/db/database.ts";
import { type DiskOptions, databaseBytes, ENOUGH_BYTES, freeBytesIn } from "../../platform/db/disk.ts";
import type { Log } from "../../platform/log.ts";
import { players } from "../accounts/index.ts";
import type { Matches } from "../matches/index.ts";
import { noteFailure } from "./failures.ts";
import { noteBackup } from "./last-backup.ts";

const CHECK_MS = 60_000;
const RETRY_MS = 60 * 60_000;

/** The embedded database answers nothing else during a backup, so one waits this long for nobody to be playing. */
const LONGEST_DELAY_MS = 6 * 60 * 60_000;

const DAILY_FILE = /^flotilla-\d{4}-\d\d-\d\d\.backup$/;
const UNFINISHED_FILE = /^flotilla-[\d-]+\.backup\.\d+\.part$/;

interface Parts extends Pick<DiskOptions, "freeBytes"> {
  readonly db: Db;
  readonly clock: Clock;
  readonly log: Log;
  readonly settings: Settings;
  readonly matches: Pick<Matches, "playing">;
  readonly migrationsFolder: string;
}

/** Backs the embedded database up on each day in UTC, into DATA_DIR/backups, and keeps the newest files. */
export function startBackups(parts: Parts): { stop(): Promise<void> } {
  const { db, clock, log, settings, matches, migrationsFolder, freeBytes = freeBytesIn } = parts;
  const { dataDir, backups: kept } = settings;
  if (kept === 0) return { stop: async () => {} };
  const folder = join(dataDir, "backups");
  const stopping = new AbortController();
  let dueSince: number | undefined;
  let retryAt = 0;

  const files = (): Promise<string[]> => readdir(folder).catch(() => []);

  async function write(name: string): Promise<void> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const migrations = readMigrations(migrationsFolder);
    const rows = await backUp(db, { path: join(folder, name), migrations, onProgress() {}, signal: stopping.signal });
    await noteBackup(dataDir, clock.now());
    const all = (await files()).sort();
    const old = all.filter((each) => DAILY_FILE.test(each)).slice(0, -kept);
    for (const each of [...old, ...all.filter((file) => UNFINISHED_FILE.test(file))]) await rm(join(folder, each));
    log.info({ file: name, rows }, "The database was backed up");
  }

  async function check(): Promise<void> {
    const now = clock.now();
    const name = `flotilla-${localDay(now, null)}.backup`;
    if (now < retryAt || (await files()).includes(name)) return;
    // Backups of an empty database that was made after a disaster must not push out the ones from before it.
    if ((await db.select({ id: players.id }).from(players).limit(1)).length === 0) return;
    dueSince ??= now;
    if (now - dueSince < LONGEST_DELAY_MS && (await matches.playing()) > 0) return;
    retryAt = now + RETRY_MS;
    // A backup is compressed, so it is smaller than its database.
    if (freeBytes(dataDir) < ENOUGH_BYTES + (await databaseBytes(db))) {
      log.warn("The disk has no room for a backup");
      return noteFailure(db, "no-room-for-backup", now);
    }
    try {
      await write(name);
      [dueSince, retryAt] = [undefined, 0];
    } catch (err) {
      if (stopping.signal.aborted) return;
      log.error({ err }, "The database could not be backed up");
      await noteFailure(db, "backup", now);
    }
  }

  const stop = clock.every(CHECK_MS, check);
  return {
    stop() {
      stopping.abort();
      return stop();
    },
  };
}
