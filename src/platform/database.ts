import { resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { type Embedded, openDataDir, openDataDirOrCopy } from "./embedded-directory.ts";
import { rootMessage, StartupError } from "./errors.ts";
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

/** How a server names itself to Postgres, which is how a restore can tell that one is running. */
export const SERVER_NAME = "flotilla";

const CHANNEL = "flotilla";

/** After this a silent connection is replaced. Left to TCP, that would take a quarter of an hour. */
const QUERY_SECONDS = 15;

/** Opens the database that the settings name, and migrates it. With 0 seconds, a query may take any time. */
export function openDatabase(settings: Settings, migrationsFolder: string, querySeconds?: number): Promise<Database> {
  return settings.databaseUrl
    ? openPostgres(settings.databaseUrl, migrationsFolder, querySeconds)
    : openEmbedded(resolve(settings.dataDir), migrationsFolder);
}

export async function openPostgres(
  url: string,
  migrationsFolder: string,
  querySeconds = QUERY_SECONDS,
): Promise<Database> {
  try {
    await migratePostgres(url, migrationsFolder);
  } catch (error) {
    throw unusable(error);
  }
  const client = connect(url, { max: 10, query_timeout: querySeconds });
  return {
    db: drizzle(client),
    notify: async (payload) => void (await client.notify(CHANNEL, payload)),
    listen: async (onPayload, onListening) => void (await client.listen(CHANNEL, onPayload, onListening)),
    close: () => client.end({ timeout: 2 }),
  };
}

function connect(url: string, pool: { max: number; query_timeout?: number }, name = SERVER_NAME): postgres.Sql {
  const connection = { application_name: name };
  // The driver's own pause between attempts grows to 20 s, which would outlast a short outage by far.
  return postgres(url, { ...pool, connection, connect_timeout: 5, backoff: () => 0.25, onnotice: () => {} });
}

async function migratePostgres(url: string, migrationsFolder: string): Promise<void> {
  const client = connect(url, { max: 1 });
  try {
    // Processes that start together take turns. The lock ends with the connection.
    await client`select pg_advisory_lock(${LOCKS.migrations})`;
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end({ timeout: 2 });
  }
}

async function openEmbedded(dataDir: string, migrationsFolder: string): Promise<Database> {
  const { client, close } = await openDataDir(dataDir, (opened) => migrateEmbedded(opened, migrationsFolder));
  return alone({ client, close });
}

/** Migrates an open PGlite. */
export async function embedded(client: PGlite, migrationsFolder: string): Promise<Database> {
  await migrateEmbedded(client, migrationsFolder);
  return alone({ client, close: () => client.close() });
}

async function migrateEmbedded(client: PGlite, migrationsFolder: string): Promise<void> {
  const driver = await import("drizzle-orm/pglite");
  const migrator = await import("drizzle-orm/pglite/migrator");
  await migrator.migrate(driver.drizzle(client), { migrationsFolder });
}

// Only one process can use it, so there is nobody to notify.
async function alone({ client, close }: Embedded): Promise<Database> {
  const driver = await import("drizzle-orm/pglite");
  return { db: driver.drizzle(client), notify: async () => {}, listen: async () => {}, close };
}

/** A database as it is found, with no migration run. */
export type Untouched = Pick<Database, "db" | "close">;

export async function openToBackUp({ databaseUrl, dataDir }: Settings): Promise<Untouched> {
  return databaseUrl ? connectForUpkeep(databaseUrl) : alone(await openDataDirOrCopy(resolve(dataDir)));
}

export async function openToRestore({ databaseUrl, dataDir }: Settings): Promise<Untouched> {
  return databaseUrl ? connectForUpkeep(databaseUrl) : alone(await openDataDir(resolve(dataDir)));
}

async function connectForUpkeep(url: string): Promise<Untouched> {
  try {
    const client = connect(url, { max: 1 }, `${SERVER_NAME} upkeep`);
    await client`select 1`;
    return { db: drizzle(client), close: () => client.end({ timeout: 2 }) };
  } catch (error) {
    throw unusable(error);
  }
}

function unusable(error: unknown): StartupError {
  return new StartupError(
    `The database at DATABASE_URL cannot be used (${rootMessage(error)}). Check that Postgres is running and that the address is right, or unset DATABASE_URL to use the embedded database.`,
  );
}
