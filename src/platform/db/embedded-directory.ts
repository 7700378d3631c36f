import { existsSync, readFileSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { errorCode, rootMessage, StartupError } from "../errors.ts";
import { callHolder, lockDirectory, type OnCall, type Unlock } from "./directory-lock.ts";
import {
  type DiskOptions,
  ENOUGH_BYTES,
  FULL_BYTES,
  freeBytesIn,
  LOW_BYTES,
  NEW_DATABASE_BYTES,
  requireRoom,
} from "./disk.ts";
import { copyWhilePaused, pauseForCopy } from "./embedded-copy.ts";
import { openPglite } from "./pglite.ts";
import { isUnwritable } from "./unreachable.ts";

/** The major version of the Postgres inside PGlite, which cannot open the files of another major version. */
export const EMBEDDED_MAJOR = "19";

export interface Embedded {
  readonly client: PGlite;
  close(): Promise<void>;
}

/** Locks DATA_DIR and opens the database in it, which is made if need be. Nobody copies it until `prepare` is done. */
export async function openDataDir(
  dataDir: string,
  disk: DiskOptions,
  prepare?: (client: PGlite) => Promise<unknown>,
): Promise<Embedded> {
  refuseForeign(dataDir);
  const copiers = new Set<Socket>();
  let ready: PGlite | undefined;
  const unlock = await lock(dataDir, (caller) => {
    if (!ready) return void caller.destroy();
    copiers.add(caller.once("close", () => copiers.delete(caller)));
    pauseForCopy(caller, ready, () => !isFull(dataDir, disk)).catch(() => caller.destroy());
  });
  if (!unlock) {
    throw new StartupError(
      `DATA_DIR ${dataDir} is locked: another Flotilla is using it. Stop that one, or set DATA_DIR to another folder.`,
    );
  }
  const needed = LOW_BYTES + (existsSync(join(dataDir, "db")) ? 0 : NEW_DATABASE_BYTES);
  const { client, close } = await openLocked(dataDir, unlock, disk, needed, prepare);
  ready = client;
  return {
    client,
    close() {
      // Closing writes to the files, which spoils any copy under way.
      ready = undefined;
      for (const copier of copiers) copier.destroy();
      return close();
    },
  };
}

/** Opens the database in DATA_DIR to be read, or a copy of it if a server has it open. */
export async function openDataDirOrCopy(dataDir: string, disk: DiskOptions): Promise<Embedded> {
  refuseForeign(dataDir);
  if (!existsSync(join(dataDir, "db"))) {
    throw new StartupError(
      `There is no database in DATA_DIR ${dataDir}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
  const unlock = await lock(dataDir);
  return unlock ? openLocked(dataDir, unlock, disk, FULL_BYTES) : openCopy(dataDir, disk);
}

function refuseForeign(dataDir: string): void {
  if (majorIn(dataDir) && !existsSync(join(dataDir, "db"))) {
    throw new StartupError(
      `DATA_DIR ${dataDir} holds the files of a database itself. Set DATA_DIR to the folder above if they are Flotilla's, and otherwise to an empty one.`,
    );
  }
  const major = majorIn(join(dataDir, "db"));
  if (major && major !== EMBEDDED_MAJOR) {
    throw new StartupError(
      `The database in DATA_DIR ${dataDir} was written by Postgres ${major}, and this release has ${EMBEDDED_MAJOR}. Back it up with the release that made it, and restore that into a new DATA_DIR with this one.`,
    );
  }
}

function majorIn(directory: string): string | undefined {
  try {
    return readFileSync(join(directory, "PG_VERSION"), "utf8").trim();
  } catch {
    // Opening the database reports a folder that cannot be read.
    return undefined;
  }
}

function isFull(dataDir: string, { freeBytes = freeBytesIn }: DiskOptions): boolean {
  return freeBytes(dataDir) < FULL_BYTES;
}

async function bytesIn(directory: string): Promise<number> {
  let bytes = 0;
  // The server is running, so a file may go before it is measured.
  for (const name of await readdir(directory, { recursive: true }))
    bytes += (await stat(join(directory, name)).catch(() => undefined))?.size ?? 0;
  return bytes;
}

async function openCopy(dataDir: string, disk: DiskOptions): Promise<Embedded> {
  const snapshot = join(dataDir, "snapshot");
  const unlock = await lock(snapshot);
  if (!unlock) throw new StartupError(`Another backup of DATA_DIR ${dataDir} is under way. Wait for it to end.`);
  const clear = (): Promise<void> => rm(join(snapshot, "db"), { recursive: true, force: true });
  const release = (): Promise<void> => clear().finally(unlock);
  try {
    await clear();
    // The copy must leave enough free space for the server to keep running.
    requireRoom(dataDir, ENOUGH_BYTES + (await bytesIn(join(dataDir, "db"))), disk);
    const holder = await callHolder(dataDir);
    if (!holder || !(await copyWhilePaused(holder, join(dataDir, "db"), join(snapshot, "db"))))
      throw new Error("the Flotilla that is using it did not hold it still");
  } catch (error) {
    await release();
    if (error instanceof StartupError) throw new StartupError(`${error.message} A stopped server needs no copy.`);
    throw new StartupError(
      `The database in DATA_DIR ${dataDir} could not be copied (${rootMessage(error)}). Try again as the server's user, or stop the server first.`,
    );
  }
  return openLocked(snapshot, release, disk, FULL_BYTES);
}

function lock(dataDir: string, onCall?: OnCall): Promise<Unlock | undefined> {
  return lockDirectory(dataDir, onCall).catch((error: unknown) => {
    const cure =
      errorCode(error) === "ENOSPC" ? "Make room on its disk" : "Set it to a local folder that you may write to";
    throw new StartupError(`DATA_DIR ${dataDir} cannot be used (${rootMessage(error)}). ${cure}.`);
  });
}

async function openLocked(
  dataDir: string,
  unlock: Unlock,
  disk: DiskOptions,
  neededBytes: number,
  prepare?: (client: PGlite) => Promise<unknown>,
): Promise<Embedded> {
  try {
    requireRoom(dataDir, neededBytes, disk);
    const client = await openPglite(join(dataDir, "db"));
    // Closing writes, so it could hang on a full disk. A database left open is recovered at the next start.
    const close = async (): Promise<void> => (isFull(dataDir, disk) ? undefined : client.close());
    await prepare?.(client).catch(async (error: unknown) => {
      await close();
      throw error;
    });
    return { client, close: () => close().finally(unlock) };
  } catch (error) {
    await unlock();
    if (error instanceof StartupError) throw error;
    if (isUnwritable(error)) requireRoom(dataDir, ENOUGH_BYTES, disk);
    throw new StartupError(
      `The database in DATA_DIR ${dataDir} cannot be opened (${rootMessage(error)}). Set DATA_DIR to another folder, and restore a backup there.`,
    );
  }
}
