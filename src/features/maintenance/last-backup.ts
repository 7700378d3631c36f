import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

// The time is kept in a file, since `flotilla backup` may read only a copy of the database, or one that is read-only.

const fileIn = (dataDir: string): string => join(dataDir, "last-backup");

/** Never rejects, since the backup itself is made whether or not its time can be kept. */
export function noteBackup(dataDir: string, at: number): Promise<void> {
  return mkdir(dataDir, { recursive: true, mode: 0o700 })
    .then(() => writeFile(fileIn(dataDir), new Date(at).toISOString()))
    .catch(() => {});
}

export async function lastBackupAt(dataDir: string): Promise<number | undefined> {
  return Date.parse(await readFile(fileIn(dataDir), "utf8").catch(() => "")) || undefined;
}
