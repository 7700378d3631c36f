import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";

// Beside each migration, drizzle-kit keeps a snapshot of the whole schema as that migration leaves it. The snapshots
// say what is Flotilla's in a database of any age. Anything else there is somebody else's.

const journal = z.object({ entries: z.array(z.object({ tag: z.string() })) });
const names = z
  .record(z.string(), z.object({ name: z.string() }))
  .transform((objects) => Object.values(objects).map(({ name }) => name));
const snapshot = z.object({ tables: names, views: names, sequences: names, enums: names });

/** The names of what a schema holds. */
export type Snapshot = z.infer<typeof snapshot>;

/** A schema is known by the time of its last migration, as Drizzle knows it. */
export interface Migration extends MigrationMeta {
  readonly snapshot: Snapshot;
}

export function readMigrations(migrationsFolder: string): Migration[] {
  const meta = (name: string): unknown => JSON.parse(readFileSync(join(migrationsFolder, "meta", name), "utf8"));
  const { entries } = journal.parse(meta("_journal.json"));
  return readMigrationFiles({ migrationsFolder }).map((migration, index) => {
    const number = entries[index]?.tag.split("_")[0];
    return { ...migration, snapshot: snapshot.parse(meta(`${number}_snapshot.json`)) };
  });
}

/** What the schema holds once these migrations have been applied. */
export function snapshotAfter(applied: readonly Migration[]): Snapshot {
  return applied.at(-1)?.snapshot ?? { tables: [], views: [], sequences: [], enums: [] };
}
