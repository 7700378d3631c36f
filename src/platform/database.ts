import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { lockDirectory } from "./directory-lock.ts";
import { errorCode, rootMessage, StartupError } from "./errors.ts";
import type { Settings } from "./settings.ts";

/** The database or a transaction in it, on either driver. Inside a transaction, using the outer one hangs. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  readonly db: Db;
  /** Tells every process on this database. The payload must be under 8,000 bytes. */
  notify(payload: string): Promise<void>;
  /** `onListening` fires at first and after each reconnect, when notices may have been missed. */
  listen(onPayload: (payload: string) => void, onListening: () => void): Promise<void>;
  close(): Promise<void>;
}

/** Keys of Postgres advisory locks, in one place so that no two collide. */
export const LOCKS = { migrations: 746_000_001, lobby: 746_000_002 } as const;

const CHANNEL = "flotilla";

/** Opens the database that the settings name, and migrates it. */
export function openDatabase(settings: Settings, migrationsFolder: string): Promise<Database> {
  return settings.databaseUrl
    ? openPostgres(settings.databaseUrl, migrationsFolder)
    : openEmbedded(resolve(settings.dataDir), migrationsFolder);
}

export async function openPostgres(url: string, migrationsFolder: string): Promise<Database> {
  try {
    await migratePostgres(url, migrationsFolder);
  } catch (error) {
    throw new StartupError(
      `The database at DATABASE_URL cannot be used (${rootMessage(error)}). Check that Postgres is running and that the address is right, or unset DATABASE_URL to use the embedded database.`,
    );
  }
  const client = connect(url, 10);
  return {
    db: drizzle(client),
    notify: async (payload) => void (await client.notify(CHANNEL, payload)),
    listen: async (onPayload, onListening) => void (await client.listen(CHANNEL, onPayload, onListening)),
    close: () => client.end({ timeout: 2 }),
  };
}

function connect(url: string, max: number): postgres.Sql {
  // The driver's own pause between attempts grows to 20 s, which would outlast a short outage by far.
  return postgres(url, { max, connect_timeout: 5, backoff: () => 0.25, onnotice: () => {} });
}

async function migratePostgres(url: string, migrationsFolder: string): Promise<void> {
  const client = connect(url, 1);
  try {
    // Processes that start together take turns. The lock ends with the connection.
    await client`select pg_advisory_lock(${LOCKS.migrations})`;
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end({ timeout: 2 });
  }
}

async function openEmbedded(dataDir: string, migrationsFolder: string): Promise<Database> {
  const unlock = await lockDirectory(dataDir).catch((error: unknown) => {
    throw new StartupError(
      `DATA_DIR ${dataDir} cannot be used (${rootMessage(error)}). Set it to a local folder that you may write to.`,
    );
  });
  if (!unlock) {
    throw new StartupError(
      `DATA_DIR ${dataDir} is locked: another Flotilla is using it. Stop that one, or set DATA_DIR to another folder.`,
    );
  }
  try {
    const database = await embedded(await openDirectory(join(dataDir, "db")), migrationsFolder);
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw new StartupError(
      `The database in DATA_DIR ${dataDir} cannot be opened (${rootMessage(error)}). Restore a copy of that folder, or set DATA_DIR to another.`,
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

/** Migrates an open PGlite. Only one process can use it, so there is nobody to notify. */
export async function embedded(client: PGlite, migrationsFolder: string): Promise<Database> {
  const driver = await import("drizzle-orm/pglite");
  const migrator = await import("drizzle-orm/pglite/migrator");
  const db = driver.drizzle(client);
  await migrator.migrate(db, { migrationsFolder });
  return { db, notify: async () => {}, listen: async () => {}, close: () => client.close() };
}

/** Whether a query failed because the database is out of reach, and not through a fault in the query. */
export function isUnreachable(error: unknown): boolean {
  return /^(08|57P|53300|CONNECT|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EHOSTUNREACH|EAI_AGAIN)/.test(errorCode(error) ?? "");
}
