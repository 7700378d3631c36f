import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { PGlite, PGliteOptions } from "@electric-sql/pglite";

/**
 * PGlite keeps all of its buffers resident from the start, and has 128 MB of them by default. A page that does not
 * fit into these is read from the operating system's cache.
 */
const BUFFERS = ["-c", "shared_buffers=16MB"];

const INITDB_SCRIPT = `
  const [library, options] = process.argv.slice(1);
  require(library).PGlite.create(JSON.parse(options)).then((client) => client.close()).catch((error) => {
    console.error(error.message);
    process.exit(1);
  });`;

/** Opens the embedded database in a directory, and makes it first if there is none. */
export async function openPglite(directory: string): Promise<PGlite> {
  if (!existsSync(directory)) await makeDatabase(directory);
  // Loaded only here, so that a server on Postgres does not carry it.
  const { PGlite } = await import("@electric-sql/pglite");
  return PGlite.create(directory, { startParams: [...PGlite.defaultStartParams, ...BUFFERS] });
}

/** The database is made in another folder and then moved, so that an interrupted start leaves no half-made one. */
async function makeDatabase(directory: string): Promise<void> {
  const aside = `${directory}.new`;
  const clear = (): Promise<void> => rm(aside, { recursive: true, force: true, maxRetries: 5 });
  await clear();
  await mkdir(aside);
  // Each attempt has a folder of its own, since the initdb of a server that was killed may still be writing.
  const unfinished = join(aside, randomUUID());
  await initdb(unfinished);
  await rename(unfinished, directory);
  await clear();
}

/** Runs initdb in a child process, which frees its hundreds of megabytes when it ends. A thread would not. */
function initdb(dataDir: string): Promise<void> {
  const library = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const options: PGliteOptions = { dataDir, initDbStartParams: BUFFERS };
  return new Promise((resolve, reject) => {
    execFile(
      process.execPath,
      ["--eval", INITDB_SCRIPT, library, JSON.stringify(options)],
      (error, _stdout, stderr) => {
        if (!error) return resolve();
        reject(new Error(`initdb failed: ${error.signal ?? stderr.trim().split("\n").at(-1)}`));
      },
    );
  });
}
