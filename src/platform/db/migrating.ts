import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { StartupError } from "../errors.ts";
import { leadingTo, schemaOf } from "./backup/migrations.ts";
import { rowsOf } from "./backup/rows.ts";
import type { Db } from "./db.ts";

/** Refuses a newer schema, which Drizzle's migrator would silently take to be up to date. */
export async function refuseUnknownSchema(db: Db, migrationsFolder: string): Promise<void> {
  const schema = await schemaOf(db);
  const migrations = readMigrationFiles({ migrationsFolder });
  // A migration older than all of ours is another program's, and does not stop ours from running.
  if (schema === undefined || migrations.every(({ folderMillis }) => schema < folderMillis)) return;
  if (leadingTo(schema, migrations)) return;
  throw new StartupError(
    "The database was migrated by a newer release of Flotilla, or by another program. Upgrade this one, or restore a backup of this release into an empty database.",
  );
}

/**
 * Refuses an unsuitable encoding. A database already in use only gets a warning, since most of the game works on it.
 */
export async function checkEncoding(db: Db, say: (line: string) => void): Promise<void> {
  const [row] = await rowsOf<{ encoding: string }>(db, sql`select current_setting('server_encoding') as encoding`);
  if (!row || ["UTF8", "SQL_ASCII"].includes(row.encoding)) return;
  const problem = `The database at DATABASE_URL has the encoding ${row.encoding}, which cannot hold every name.`;
  const cure = "made with createdb --encoding=UTF8 --template=template0.";
  if ((await schemaOf(db)) === undefined) throw new StartupError(`${problem} Use one ${cure}`);
  say(`${problem} Back it up, and restore it into one ${cure}`);
}
