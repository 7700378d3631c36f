import { resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import type { Settings } from "../config/settings.ts";
import type { Db } from "./db.ts";
import { checkingEachQuery, type DiskOptions, roomCheck } from "./disk.ts";
import { type Embedded, openDataDir, openDataDirOrCopy } from "./embedded-directory.ts";
import { checkEncoding, refuseUnknownSchema } from "./migrating.ts";
import { openSession, type Reached, reach, unusable, type WaitOptions } from "./postgres.ts";

export type { Db };

export interface Database {
  readonly db: Db;
  /** The embedded database has one process, and runs one transaction at a time. */
  readonly isEmbedded: boolean;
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
const MAINTENANCE_NAME = `${SERVER_NAME} upkeep`;

const CHANNEL = "flotilla";

/** A connection that is silent for this long during a query is replaced. TCP alone would take a quarter of an hour. */
const QUERY_SECONDS = 15;

/** Opens the database that the settings name, and migrates it. With 0 seconds, a query may take any time. */
export function openDatabase(
  settings: Settings,
  migrationsFolder: string,
  querySeconds?: number,
  disk: DiskOptions = {},
): Promise<Database> {
  return settings.databaseUrl
    ? openPostgres(settings.databaseUrl, migrationsFolder, querySeconds)
    : openEmbedded(resolve(settings.dataDir), disk, (client) => migrateEmbedded(client, migrationsFolder));
}

export async function openPostgres(
  url: string,
  migrationsFolder: string,
  querySeconds = QUERY_SECONDS,
  waits: WaitOptions = {},
): Promise<Database> {
  const server = await asStartupError(reach(url, MAINTENANCE_NAME));
  await asStartupError(migratePostgres(server, migrationsFolder, waits));
  const client = server.connect(server.applicationName ?? SERVER_NAME, { max: 10, query_timeout: querySeconds });
  // The listener always uses the server's name, whatever the URL says, so that a restore can detect it.
  const listener = server.connect(SERVER_NAME, { max: 1 });
  return {
    db: drizzle(client),
    isEmbedded: false,
    notify: async (payload) => void (await client.notify(CHANNEL, payload)),
    listen: async (onPayload, onListening) => void (await listener.listen(CHANNEL, onPayload, onListening)),
    close: async () => void (await Promise.all([client.end({ timeout: 2 }), listener.end({ timeout: 2 })])),
  };
}

async function migratePostgres(server: Reached, migrationsFolder: string, waits: WaitOptions): Promise<void> {
  const { client, close } = await openSession(server, MAINTENANCE_NAME, waits);
  try {
    const db = drizzle(client);
    // Processes that start together take turns. The lock ends with the connection.
    await client`select pg_advisory_lock(${LOCKS.migrations})`;
    await refuseUnknownSchema(db, migrationsFolder);
    await checkEncoding(db, waits.say ?? console.error);
    await migrate(db, { migrationsFolder });
  } finally {
    await close();
  }
}

async function openEmbedded(
  dataDir: string,
  disk: DiskOptions,
  prepare?: (client: PGlite) => Promise<void>,
): Promise<Database> {
  const check = roomCheck(dataDir, disk);
  const { client, close } = await openDataDir(dataDir, disk, async (opened) =>
    prepare?.(checkingEachQuery(opened, check)),
  );
  return asDatabase({ client: checkingEachQuery(client, check), close });
}

/** Migrates an open PGlite. */
export async function embedded(client: PGlite, migrationsFolder: string): Promise<Database> {
  await migrateEmbedded(client, migrationsFolder);
  return asDatabase({ client, close: () => client.close() });
}

async function migrateEmbedded(client: PGlite, migrationsFolder: string): Promise<void> {
  const db = (await import("drizzle-orm/pglite")).drizzle({ client });
  const migrator = await import("drizzle-orm/pglite/migrator");
  await refuseUnknownSchema(db, migrationsFolder);
  await migrator.migrate(db, { migrationsFolder });
}

// Only one process can use the embedded database, so there is nobody to notify.
async function asDatabase({ client, close }: Embedded): Promise<Database> {
  const driver = await import("drizzle-orm/pglite");
  return { db: driver.drizzle({ client }), isEmbedded: true, notify: async () => {}, listen: async () => {}, close };
}

/** A database as it is found, with no migration run. */
export type Untouched = Pick<Database, "db" | "close">;

export async function openToBackUp({ databaseUrl, dataDir }: Settings, disk: DiskOptions = {}): Promise<Untouched> {
  if (!databaseUrl) return asDatabase(await openDataDirOrCopy(resolve(dataDir), disk));
  const server = await asStartupError(reach(databaseUrl, MAINTENANCE_NAME));
  if (!server.sharesSessions) return sessionForMaintenance(server);
  // A backup is one transaction, which any pooler can carry.
  const client = server.connect(MAINTENANCE_NAME, { max: 1 });
  return { db: drizzle(client), close: () => client.end({ timeout: 2 }) };
}

export async function openToRestore({ databaseUrl, dataDir }: Settings): Promise<Untouched> {
  if (!databaseUrl) return openEmbedded(resolve(dataDir), {});
  return sessionForMaintenance(await asStartupError(reach(databaseUrl, MAINTENANCE_NAME)));
}

async function sessionForMaintenance(server: Reached): Promise<Untouched> {
  const { client, close } = await asStartupError(openSession(server, MAINTENANCE_NAME, {}));
  return { db: drizzle(client), close };
}

function asStartupError<Value>(work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw unusable(error);
  });
}
