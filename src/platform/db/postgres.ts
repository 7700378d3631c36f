import postgres from "postgres";
import { errorCode, rootMessage, StartupError } from "../errors.ts";
import { type PostgresTarget, postgresTarget } from "./postgres-url.ts";

const CONNECT_SECONDS = 5;
const LOCK_SECONDS = 60;
/** A wait for a lock is announced after this share of its limit. Processes that start together wait less. */
const QUIET_SHARE = 1 / 12;

export interface WaitOptions {
  readonly lockSeconds?: number;
  /** Tells the operator. By default it writes to standard error. */
  readonly say?: (line: string) => void;
}

interface PoolOptions {
  readonly max: number;
  readonly query_timeout?: number;
  readonly fetch_types?: boolean;
}

/** A Postgres that has answered. */
export interface Reached {
  /** The name that the URL gives to its connections, if any. */
  readonly applicationName: string | undefined;
  /** Whether a pooler shares sessions between connections, as PgBouncer does in transaction mode. */
  readonly sharesSessions: boolean;
  connect(name: string, pool: PoolOptions): postgres.Sql;
}

/** Finds out how to connect to the server. Like psql, it tries TLS first, and a plain connection if that is refused. */
export async function reach(url: string, name: string): Promise<Reached> {
  const target = postgresTarget(url);
  if (!target.prefersTls) return reachWith(target, name);
  return reachWith(target, name, "prefer").catch((error: unknown) => {
    if (!/^(28000|ERR_SSL|EPROTO)/.test(errorCode(error) ?? "")) throw error;
    return reachWith(target, name, false);
  });
}

async function reachWith(target: PostgresTarget, name: string, ssl?: "prefer" | false): Promise<Reached> {
  const connect: Reached["connect"] = (application_name, pool) =>
    postgres(target.url, {
      ...pool,
      ssl,
      connection: { application_name },
      connect_timeout: target.connectSeconds ?? CONNECT_SECONDS,
      // The driver's own pause between attempts grows to 20 s, which would outlast a short outage by far.
      backoff: () => 0.25,
      onnotice: () => {},
    });
  const pair = [0, 1].map(() => connect(name, { max: 1, query_timeout: 15, fetch_types: false }));
  try {
    return { applicationName: target.applicationName, sharesSessions: await shareSessions(pair), connect };
  } finally {
    await Promise.all(pair.map((client) => client.end({ timeout: 2 })));
  }
}

// A pooler either gives both connections the session that was freed last, or gives each a new one every time.
async function shareSessions(pair: readonly postgres.Sql[]): Promise<boolean> {
  const pids: number[] = [];
  for (const client of [...pair, ...pair, ...pair]) pids.push(await pidOf(client));
  return pids[0] === pids[1] || pids.some((pid, turn) => pid !== pids[turn % 2]);
}

async function pidOf(client: postgres.Sql): Promise<number> {
  const [row] = await client.unsafe("select pg_backend_pid() as pid");
  return row?.pid;
}

/** Opens one connection for work that takes locks. A long wait for a lock is announced, and times out. */
export async function openSession(
  server: Reached,
  name: string,
  { lockSeconds = LOCK_SECONDS, say = console.error }: WaitOptions,
): Promise<{ client: postgres.Sql; close(): Promise<void> }> {
  if (server.sharesSessions) {
    throw new StartupError(
      "DATABASE_URL leads to a pooler in transaction mode, which has neither LISTEN nor lasting locks. Use the database's direct address, or a pooler in session mode.",
    );
  }
  const client = server.connect(name, { max: 1 });
  const observer = server.connect(name, { max: 1 });
  await client`select set_config('lock_timeout', ${`${lockSeconds * 1000}ms`}, false)`;
  const pid = await pidOf(client);
  let announced: number | undefined;

  async function announceWait(): Promise<void> {
    const [holder] = await observer`
      select pid, application_name from pg_stat_activity where pid = any(pg_blocking_pids(${pid}))`;
    if (!holder || holder.pid === announced) return;
    announced = holder.pid;
    say(
      `Waiting up to ${lockSeconds} s for a lock in the database, which Postgres's process ${holder.pid} (${holder.application_name || "unnamed"}) holds.`,
    );
  }

  // If the observer fails, the work goes on, and reports a failure of its own.
  const looking = setInterval(() => announceWait().catch(() => {}), lockSeconds * 1000 * QUIET_SHARE);
  return {
    client,
    async close() {
      clearInterval(looking);
      await Promise.all([client.end({ timeout: 2 }), observer.end({ timeout: 2 })]);
    },
  };
}

const CURES: readonly (readonly [codes: RegExp, cure: string])[] = [
  [/^28/, "Check the user and the password in it, and that the server lets this machine in."],
  [/^3D000/, "Create that database, or correct its name."],
  [/^42501/, "Make its user the owner of the database."],
  [/^25006/, "It is read-only: use the primary, or make it writable."],
  [/^53100/, "Its disk is full: make room on it."],
  [/^SSL_NOT_SUPPORTED/, "It does not offer TLS: turn that on, or remove sslmode."],
  [/CERT|UNABLE_TO_VERIFY/, "Use the host name in its certificate, and give its authority's file as sslrootcert."],
];

/** Turns a failure into a one-line error that names the cause and the fix. */
export function unusable(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const [code, message] = [errorCode(error) ?? "", rootMessage(error)];
  if (code === "55P03") {
    return new StartupError(
      "A lock in the database was not released in time. If another Flotilla is migrating or restoring, try again when it is done. Otherwise end the process that holds it, with pg_terminate_backend.",
    );
  }
  const option = /^(?:unrecognized configuration parameter "|unsupported startup parameter: )([\w.]+)/.exec(message);
  if (option) return new StartupError(`DATABASE_URL has the option ${option[1]}, which is not supported. Remove it.`);
  const cure =
    CURES.find(([codes]) => codes.test(code))?.[1] ??
    "Check that Postgres is running and that the address is right, or unset DATABASE_URL to use the embedded database.";
  return new StartupError(`The database at DATABASE_URL cannot be used (${message}). ${cure}`);
}
