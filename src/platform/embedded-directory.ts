import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { callHolder, lockDirectory, type OnCall, type Unlock } from "./directory-lock.ts";
import { copyHeldStill, holdStillFor } from "./embedded-copy.ts";
import { rootMessage, StartupError } from "./errors.ts";

export interface Embedded {
  readonly client: PGlite;
  close(): Promise<void>;
}

/** Locks DATA_DIR and opens the database in it, which is made if need be. Nobody copies it until `prepare` is done. */
export async function openDataDir(dataDir: string, prepare?: (client: PGlite) => Promise<unknown>): Promise<Embedded> {
  const copiers = new Set<Socket>();
  let ready: PGlite | undefined;
  const unlock = await lock(dataDir, (caller) => {
    if (!ready) return void caller.destroy();
    copiers.add(caller.once("close", () => copiers.delete(caller)));
    holdStillFor(caller, ready).catch(() => caller.destroy());
  });
  if (!unlock) {
    throw new StartupError(
      `DATA_DIR ${dataDir} is locked: another Flotilla is using it. Stop that one, or set DATA_DIR to another folder.`,
    );
  }
  const { client, close } = await openLocked(dataDir, unlock, prepare);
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
export async function openDataDirOrCopy(dataDir: string): Promise<Embedded> {
  if (!existsSync(join(dataDir, "db"))) {
    throw new StartupError(
      `There is no database in DATA_DIR ${dataDir}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
  const unlock = await lock(dataDir);
  return unlock ? openLocked(dataDir, unlock) : openCopy(dataDir);
}

async function openCopy(dataDir: string): Promise<Embedded> {
  const snapshot = join(dataDir, "snapshot");
  const unlock = await lock(snapshot);
  if (!unlock) throw new StartupError(`Another backup of DATA_DIR ${dataDir} is under way. Wait for it to end.`);
  const clear = (): Promise<void> => rm(join(snapshot, "db"), { recursive: true, force: true });
  const release = (): Promise<void> => clear().finally(unlock);
  try {
    await clear();
    const holder = await callHolder(dataDir);
    if (!holder || !(await copyHeldStill(holder, join(dataDir, "db"), join(snapshot, "db"))))
      throw new Error("the Flotilla that is using it did not hold it still");
  } catch (error) {
    await release();
    throw new StartupError(
      `The database in DATA_DIR ${dataDir} could not be copied (${rootMessage(error)}). Try again as the server's user, or stop the server first.`,
    );
  }
  return openLocked(snapshot, release);
}

function lock(dataDir: string, onCall?: OnCall): Promise<Unlock | undefined> {
  return lockDirectory(dataDir, onCall).catch((error: unknown) => {
    throw new StartupError(
      `DATA_DIR ${dataDir} cannot be used (${rootMessage(error)}). Set it to a local folder that you may write to.`,
    );
  });
}

async function openLocked(
  dataDir: string,
  unlock: Unlock,
  prepare?: (client: PGlite) => Promise<unknown>,
): Promise<Embedded> {
  try {
    const client = await openDirectory(join(dataDir, "db"));
    await prepare?.(client);
    return { client, close: () => client.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw new StartupError(
      `The database in DATA_DIR ${dataDir} cannot be opened (${rootMessage(error)}). Set DATA_DIR to another folder, and restore a backup there.`,
    );
  }
}

async function openDirectory(directory: string): Promise<PGlite> {
  // Loaded only here, so that a server on Postgres does not carry it.
  const { PGlite } = await import("@electric-sql/pglite");
  if (!existsSync(directory)) {
    // Made aside and then moved, so that an interrupted first start leaves no half-made database.
    const unfinished = `${directory}.new`;
    await rm(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    await rename(unfinished, directory);
  }
  return PGlite.create(directory);
}
