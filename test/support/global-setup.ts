import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import connect from "postgres";
import type { TestProject } from "vitest/node";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { embedded, openPostgres } from "../../src/platform/db/database.ts";
import { startCluster } from "./cluster.ts";

declare module "vitest" {
  interface ProvidedContext {
    scratch: string;
    /** Unset where there is no Postgres. Its tests are then skipped, and `npm test` fails saying so. */
    postgresUrl: string | undefined;
    postgresTemplate: string;
  }
}

const TEMPLATE = "migrated";

export default async function setup(project: TestProject) {
  const scratch = await mkdtemp(join(tmpdir(), "flotilla-test-"));
  const postgres = findPostgres();
  const [cluster] = await Promise.all([
    postgres ? startSharedCluster(postgres) : undefined,
    buildIfChanged(),
    dumpMigrated(scratch),
  ]);
  project.provide("scratch", scratch);
  project.provide("postgresUrl", cluster?.url);
  project.provide("postgresTemplate", TEMPLATE);
  return async () => {
    await cluster?.remove();
    await rm(scratch, { recursive: true, force: true });
  };
}

async function startSharedCluster(bin: string) {
  // Autovacuum would visit every finished suite's database once a minute, and no table here is big enough for the JIT.
  const cluster = await startCluster(bin, { settings: ["autovacuum=off", "jit=off"] });
  const admin = connect(cluster.url, { max: 1 });
  await admin.unsafe(`create database ${TEMPLATE}`);
  await admin.end();
  await (await openPostgres(cluster.url.replace(/postgres$/, TEMPLATE), join(ROOT, "migrations"))).close();
  return cluster;
}

// Loading a dump is several times faster than migrating, so it is cached until the schema or PGlite changes.
async function dumpMigrated(scratch: string) {
  const cache = join(ROOT, "node_modules/.cache/flotilla");
  const kept = join(cache, `${await schemaHash()}.tar`);
  if (!existsSync(kept)) {
    const client = await PGlite.create();
    await embedded(client, join(ROOT, "migrations"));
    await mkdir(cache, { recursive: true });
    await writeFile(`${kept}.${process.pid}`, Buffer.from(await (await client.dumpDataDir("none")).arrayBuffer()));
    await rename(`${kept}.${process.pid}`, kept);
    await client.close();
  }
  await copyFile(kept, join(scratch, "migrated.tar"));
}

async function schemaHash() {
  const migrations = (await readdir(join(ROOT, "migrations"))).filter((name) => name.endsWith(".sql")).sort();
  const files = [...migrations, "meta/_journal.json"].map((name) => `migrations/${name}`);
  const hash = createHash("sha256");
  for (const file of [...files, "node_modules/@electric-sql/pglite/package.json"])
    hash.update(await readFile(join(ROOT, file)));
  return hash.digest("hex").slice(0, 16);
}
