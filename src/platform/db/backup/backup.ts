import { sql } from "drizzle-orm";
import { StartupError } from "../../errors.ts";
import type { Db } from "../database.ts";
import { type Table, tablesOf } from "./catalog.ts";
import { BACKUP_FORMAT, END_MARK, type Header, type Heading, newerRelease, writeBackup } from "./file.ts";
import { leadingTo, schemaOf } from "./migrations.ts";
import { rowsOf } from "./rows.ts";
import type { Migration } from "./snapshots.ts";

const FIRST_BATCH_ROWS = 50;
const MOST_BATCH_ROWS = 5000;
const BATCH_CHARACTERS = 500_000;

export interface Transfer {
  readonly path: string;
  readonly migrations: readonly Migration[];
  readonly onProgress: (rows: number, of: number) => void;
  readonly signal?: AbortSignal;
}

/** Writes the database as it stands at one instant, in whichever schema it has. Returns the number of rows. */
export function backUp(db: Db, { path, migrations, onProgress, signal }: Transfer): Promise<number> {
  return db.transaction(
    async (tx) => {
      // Fix the text formats, so that any other server can read the values whatever this one's settings are.
      await tx.execute(sql`select set_config('datestyle', 'ISO', true), set_config('intervalstyle', 'postgres', true),
        set_config('timezone', 'UTC', true), set_config('extra_float_digits', '3', true)`);
      const schema = await schemaOf(tx);
      if (schema === undefined) throw new StartupError("Flotilla has never used this database. Check DATABASE_URL.");
      const applied = leadingTo(schema, migrations);
      if (!applied) throw newerRelease("The database");
      const tables = await tablesOf(tx, applied);
      let rows = 0;
      for (const { name } of tables) rows += await tx.$count(sql`${sql.identifier(name)}`);
      const takenAt = new Date().toISOString();
      const header: Header = { flotilla: "backup", format: BACKUP_FORMAT, schema, takenAt, rows };
      await writeBackup(path, linesOf(tx, header, tables, onProgress), signal);
      return rows;
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

async function* linesOf(
  tx: Db,
  header: Header,
  tables: readonly Table[],
  onProgress: Transfer["onProgress"],
): AsyncGenerator<string> {
  let written = 0;
  yield JSON.stringify(header);
  for (const table of tables) {
    yield JSON.stringify(await headingOf(tx, table));
    for await (const batch of batchesOf(tx, table)) {
      yield `[${batch.join()}]`;
      written += batch.length;
      onProgress(written, header.rows);
    }
  }
  yield END_MARK;
}

async function headingOf(tx: Db, { name, columns }: Table): Promise<Heading> {
  const sequences: Record<string, string> = {};
  for (const column of columns) {
    if (!column.sequence) continue;
    const [used] = await rowsOf<{ last: string }>(
      tx,
      sql`select last_value::text as last from ${sql.raw(column.sequence)} where is_called`,
    );
    if (used) sequences[column.name] = used.last;
  }
  return { table: name, columns: columns.map((column) => column.name), sequences };
}

async function* batchesOf(tx: Db, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = sql.join(
    columns.map((column) => sql`${sql.identifier(column.name)}::text`),
    sql`, `,
  );
  await tx.execute(
    sql`declare backup no scroll cursor for select to_json(array[${values}])::text as text from ${sql.identifier(name)}`,
  );
  for (let count = FIRST_BATCH_ROWS; ; ) {
    const batch = (await rowsOf<{ text: string }>(tx, sql.raw(`fetch ${count} from backup`))).map(({ text }) => text);
    if (batch.length === 0) break;
    yield batch;
    // A shot's row is a hundred bytes and a review's many thousands, so batches go by size.
    const characters = batch.reduce((sum, text) => sum + text.length, 0);
    count = Math.min(MOST_BATCH_ROWS, Math.ceil((BATCH_CHARACTERS * batch.length) / characters));
  }
  await tx.execute(sql`close backup`);
}
