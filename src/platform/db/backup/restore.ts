import { sql } from "drizzle-orm";
import { StartupError } from "../../errors.ts";
import { type Db, LOCKS, SERVER_NAME } from "../database.ts";
import type { Transfer } from "./backup.ts";
import { type Column, type Table, tablesOf, withoutConstraints } from "./catalog.ts";
import { checkBackup, type Header, type Heading, newerRelease, partsOf } from "./file.ts";
import { applyMigrations, leadingTo, schemaOf, undoMigrations } from "./migrations.ts";
import { rowsOf } from "./rows.ts";
import type { Migration } from "./snapshots.ts";

/** A database with no rows in these tables holds nothing worth keeping, only what a server writes by running. */
const WORTH_KEEPING = ["players", "matches"];

export interface CheckedBackup extends Header {
  /** The migrations that had been applied when it was taken. */
  readonly applied: readonly Migration[];
}

/** Needs no database, so that an unusable file is refused before a database is opened or created. */
export async function checkRestorable({ path, migrations }: Transfer): Promise<CheckedBackup> {
  const header = await checkBackup(path);
  const applied = leadingTo(header.schema, migrations);
  if (!applied) throw newerRelease(path);
  return { ...header, applied };
}

/**
 * Builds the backup's own schema, fills it, and migrates it as an upgrade would, so a backup of any age fits. It is
 * one transaction: a failure at any point leaves the database as it was.
 */
export async function restore(db: Db, backup: CheckedBackup, transfer: Transfer): Promise<void> {
  await db.transaction(async (tx) => {
    // A server that starts meanwhile waits here.
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.migrations})`);
    await clearUnused(tx, transfer.migrations);
    await applyMigrations(tx, backup.applied);
    const tables = await tablesOf(tx, backup.applied);
    await withoutConstraints(tx, tables, () => fill(tx, tables, backup, transfer));
    for (const { name } of tables) await tx.execute(sql`analyze ${sql.identifier(name)}`);
    await applyMigrations(tx, transfer.migrations.slice(backup.applied.length));
    transfer.signal?.throwIfAborted();
  });
}

async function clearUnused(tx: Db, migrations: readonly Migration[]): Promise<void> {
  const servers = await rowsOf(
    tx,
    sql`select 1 from pg_stat_activity where datname = current_database() and application_name = ${SERVER_NAME}`,
  );
  if (servers.length > 0)
    throw new StartupError("The database is in use: a Flotilla is running on it. Stop every one, then try again.");
  const schema = await schemaOf(tx);
  if (schema === undefined) return;
  const applied = leadingTo(schema, migrations);
  if (!applied) throw newerRelease("The database");
  for (const name of WORTH_KEEPING) {
    if ((await rowsOf(tx, sql`select 1 from ${sql.identifier(name)} limit 1`)).length === 0) continue;
    throw new StartupError(
      `The database is in use: it holds ${name}, which a restore would wipe out. Set DATA_DIR to a new folder, or DATABASE_URL to an empty database.`,
    );
  }
  await undoMigrations(tx, applied);
}

async function fill(tx: Db, tables: readonly Table[], backup: Header, transfer: Transfer): Promise<void> {
  const { path, onProgress, signal } = transfer;
  const damaged = new StartupError(`${path} is damaged: it does not hold what its header says. Use another backup.`);
  // A migration may have put rows in, which the backup has too.
  for (const { name } of tables) await tx.execute(sql`delete from ${sql.identifier(name)}`);
  let table: Table | undefined;
  let rows = 0;
  for await (const part of partsOf(path)) {
    signal?.throwIfAborted();
    if (typeof part !== "string") table = tableFor(tables, part);
    if (!table) throw damaged;
    if (typeof part === "string") rows += await insert(tx, table, part);
    else await setSequences(tx, table, part);
    onProgress(rows, backup.rows);
  }
  if (rows !== backup.rows) throw damaged;
}

/** The heading's table, with its columns in the heading's order. Only names from the catalog ever reach a query. */
function tableFor(tables: readonly Table[], heading: Heading): Table | undefined {
  const table = tables.find(({ name }) => name === heading.table);
  const columns = heading.columns.map((name) => table?.columns.find((column) => column.name === name));
  return table && columns.every((column): column is Column => column !== undefined) ? { ...table, columns } : undefined;
}

async function setSequences(tx: Db, { columns }: Table, { sequences }: Heading): Promise<void> {
  for (const { name, sequence } of columns) {
    const last = sequences[name];
    if (sequence && last) await tx.execute(sql`select setval(${sequence}::text::regclass, ${last}::text::bigint)`);
  }
}

async function insert(tx: Db, { name, columns }: Table, batch: string): Promise<number> {
  const names = sql.join(
    columns.map((column) => sql.identifier(column.name)),
    sql`, `,
  );
  const values = sql.raw(columns.map(({ type }, index) => `(value ->> ${index})::${type}`).join());
  const [inserted] = await rowsOf<{ count: number }>(
    tx,
    sql`
      with inserted as (
        insert into ${sql.identifier(name)} (${names}) overriding system value
        select ${values} from jsonb_array_elements(${batch}::text::jsonb) returning 1
      )
      select count(*)::int as count from inserted`,
  );
  return inserted?.count ?? 0;
}
