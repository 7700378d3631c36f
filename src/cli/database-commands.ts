import { resolve } from "node:path";
import { noteBackup } from "../features/maintenance/index.ts";
import type { Settings } from "../platform/config/settings.ts";
import { backUp, type Transfer } from "../platform/db/backup/backup.ts";
import { isReplaceable } from "../platform/db/backup/file.ts";
import { checkRestorable, restore } from "../platform/db/backup/restore.ts";
import { readMigrations } from "../platform/db/backup/snapshots.ts";
import { openDatabase, openToBackUp, openToRestore } from "../platform/db/database.ts";
import { rootMessage, StartupError } from "../platform/errors.ts";
import { inPackage } from "./package.ts";
import { counted, showProgress } from "./progress.ts";
import { watchEmbedded } from "./watchdog.ts";

export async function migrateCommand(settings: Settings): Promise<void> {
  watchEmbedded(settings);
  await (await openDatabase(settings, inPackage("migrations"))).close();
  console.log(`Migrated ${nameOf(settings)}. It is up to date.`);
}

export async function backupCommand(settings: Settings, path: string): Promise<void> {
  if (!(await isReplaceable(path)))
    throw new StartupError(`${path} exists and is not a backup, so it is left alone. Give the name of a new file.`);
  const transfer = transferOf(path, "Backing up");
  watchEmbedded(settings);
  const { db, close } = await openToBackUp(settings);
  const rows = await backUp(db, transfer)
    .catch(explain(`No backup was written to ${path}`))
    .finally(close);
  await noteBackup(settings.dataDir, Date.now());
  console.log(`Backed up ${counted(rows)} rows from ${nameOf(settings)} to ${path}.`);
}

export async function restoreCommand(settings: Settings, path: string): Promise<void> {
  const transfer = transferOf(path, "Restoring");
  const backup = await checkRestorable(transfer);
  watchEmbedded(settings);
  const { db, close } = await openToRestore(settings);
  await restore(db, backup, transfer).catch(explain("The restore failed, and nothing was changed")).finally(close);
  console.log(`Restored ${counted(backup.rows)} rows, as they were at ${backup.takenAt}, to ${nameOf(settings)}.`);
}

function transferOf(path: string, doing: string): Transfer {
  // The first signal lets the work clear up after itself. A second ends the process as usual.
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort(new Error("interrupted")));
  const migrations = readMigrations(inPackage("migrations"));
  return { path, migrations, onProgress: showProgress(doing), signal: stopping.signal };
}

function explain(outcome: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof StartupError ? error : new StartupError(`${outcome} (${rootMessage(error)}).`);
  };
}

// The URL is not shown, since it may hold a password.
function nameOf({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? "the database at DATABASE_URL" : `the embedded database in ${resolve(dataDir)}`;
}
