import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { TestProject } from "vitest/node";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { embedded } from "../../src/platform/database.ts";
import { startCluster } from "./cluster.ts";

declare module "vitest" {
  interface ProvidedContext {
    scratch: string;
    /** Unset where there is no Postgres. Its tests are then skipped, and `npm test` fails saying so. */
    postgresUrl: string | undefined;
  }
}

export default async function setup(project: TestProject) {
  const scratch = await mkdtemp(join(tmpdir(), "flotilla-test-"));
  const postgres = findPostgres();
  const [cluster] = await Promise.all([
    postgres ? startCluster(postgres) : undefined,
    buildIfChanged(),
    dumpMigrated(scratch),
  ]);
  project.provide("scratch", scratch);
  project.provide("postgresUrl", cluster?.url);
  return async () => {
    await cluster?.remove();
    await rm(scratch, { recursive: true, force: true });
  };
}

// Loading a dump is several times quicker than making a database.
async function dumpMigrated(scratch: string) {
  const client = await PGlite.create();
  await embedded(client, join(ROOT, "migrations"));
  await writeFile(join(scratch, "migrated.tar"), Buffer.from(await (await client.dumpDataDir("none")).arrayBuffer()));
  await client.close();
}
