import { execFileSync } from "node:child_process";
import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findPostgres, onPath } from "../../../scripts/tools.ts";
import { readSettings } from "../../../src/platform/config/settings.ts";
import { rowsOf } from "../../../src/platform/db/backup/rows.ts";
import { openDatabase, openToRestore } from "../../../src/platform/db/database.ts";
import { restoreFrom } from "../../cli/support.ts";
import { startCluster } from "../../support/cluster.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../../support/databases.ts";
import { startSite } from "../../support/site.ts";

const open = async (DATABASE_URL: string) => openDatabase(readSettings({ DATABASE_URL }), MIGRATIONS);

async function sessionAt(url: string) {
  const { db, close } = await open(url);
  const [session] = await rowsOf<{ ssl: boolean; name: string }>(
    db,
    sql`select ssl, current_setting('application_name') as name from pg_stat_ssl where pid = pg_backend_pid()`,
  ).finally(close);
  return session;
}

describe.skipIf(!hasPostgres)("a database's URL", () => {
  test.each([
    "pgbouncer=true&connection_limit=1&pool_timeout=10&schema=public",
    "sslmode=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30&target_session_attrs=any&sslsni=1",
    "options=-c%20statement_timeout%3D60s&connect_timeout=10&fallback_application_name=x",
  ])("works with ?%s", async (query) => {
    expect(await sessionAt(`${await newPostgresUrl()}?${query}`)).toEqual({ ssl: false, name: "flotilla" });
  });

  test.each([
    ["schema=game", /^DATABASE_URL has schema=game.*public/],
    ["sslmode=required", /^DATABASE_URL has sslmode=required.*verify-full/],
    ["sslcrl=revoked.pem", /^DATABASE_URL has the option sslcrl/],
    ["colour=blue", /^DATABASE_URL has the option colour/],
    ["sslmode=require", /does not offer TLS/],
  ])("is refused by name with ?%s", async (query, reason) => {
    await expect(open(`${await newPostgresUrl()}?${query}`)).rejects.toThrow(reason);
  });

  test.each(["x", "flotilla"])("with application_name=%s lets a restore tell whether a server runs", async (name) => {
    const DATABASE_URL = `${await newPostgresUrl()}?application_name=${name}`;
    expect((await sessionAt(DATABASE_URL)).name).toBe(name);
    const database = await open(DATABASE_URL);
    const site = await startSite(database);
    const { db, close } = await openToRestore(readSettings({ DATABASE_URL }));
    onTestFinished(close);
    const restored = () => restoreFrom(db, "test/fixtures/0006_salvo_aims/flotilla.backup").then(() => true, String);
    expect(await restored()).toMatch(/a Flotilla is running on it/);
    await site.stop();
    await database.close();
    await expect.poll(restored).toBe(true);
  });
});

describe.skipIf(!hasPostgres || !onPath("openssl"))("a Postgres with TLS and passwords", () => {
  const PASSWORD = "12/a?b#c@d%e:f";
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  let certificate: string;
  const as = (user: string) => cluster.url.replace("flotilla@", () => `${user}@`);

  beforeAll(async () => {
    cluster = await startCluster(findPostgres());
    const admin = postgres(cluster.url, { max: 1 });
    const [{ data_directory: data }] = await admin`show data_directory`;
    await admin.unsafe(`create role guarded superuser login password '${PASSWORD}'; create role plain superuser login`);
    await admin`alter system set ssl = on`;
    await admin.end();
    certificate = join(data, "server.crt");
    const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    const key = join(data, "server.key");
    execFileSync("openssl", [...request.split(" "), "-out", certificate, "-keyout", key], { stdio: "ignore" });
    chownSync(key, statSync(data).uid, statSync(data).gid);
    const rules = [
      "host all flotilla all trust",
      "hostssl all guarded all scram-sha-256",
      "hostnossl all plain all trust",
    ];
    writeFileSync(join(data, "pg_hba.conf"), rules.join("\n"));
    await cluster.stop();
    await cluster.start();
  });
  afterAll(() => cluster?.remove());

  test("is reached over TLS unless the URL or the server's rules say otherwise", async () => {
    const urls = [cluster.url, `${cluster.url}?sslmode=disable`, as("plain")];
    const sessions = [];
    for (const url of urls) sessions.push((await sessionAt(url)).ssl);
    expect(sessions).toEqual([true, false, false]);
  });

  test("has its certificate checked with verify-full", async () => {
    await expect(open(`${cluster.url}?sslmode=verify-full`)).rejects.toThrow(/certificate.*sslrootcert/);
    expect((await sessionAt(`${cluster.url}?sslmode=verify-full&sslrootcert=${certificate}`)).ssl).toBe(true);
  });

  test("takes a password whether it is escaped or not, and names a wrong one", async () => {
    for (const written of [PASSWORD, encodeURIComponent(PASSWORD)])
      expect((await sessionAt(as(`guarded:${written}`))).ssl).toBe(true);
    await expect(open(as("guarded:other"))).rejects.toThrow(/password authentication failed.*user and the password/);
  });
});
