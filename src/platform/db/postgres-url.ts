import { withHome } from "../config/paths.ts";
import { StartupError } from "../errors.ts";

// The driver hands any option that it does not know to Postgres, as a setting, which Postgres then refuses.

/** Options of psql, Prisma and hosts' dashboards that only tune a client, and that this one can do without. */
const IGNORED = new Set(
  `client_encoding connection_limit fallback_application_name gssdelegation gsslib keepalives keepalives_count
  keepalives_idle keepalives_interval krbsrvname load_balance_hosts pgbouncer pool_timeout socket_timeout
  sslcompression sslsni statement_cache_size supa tcp_user_timeout uselibpqcompat`.split(/\s+/),
);

/** Options that are ignored when they ask for no more than what happens anyway. */
const IGNORED_VALUES: Readonly<Record<string, readonly string[]>> = {
  schema: ["public"],
  gssencmode: ["disable", "prefer"],
  target_session_attrs: ["any"],
};

/** The list includes "true" and "false", which the driver reads as verify-full and disable. */
const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full", "true", "false"];
const SSL_FILES = ["sslrootcert", "sslcert", "sslkey"];

export interface PostgresTarget {
  /** The URL, with only the options that the driver or Postgres may know. */
  readonly url: string;
  readonly applicationName: string | undefined;
  readonly connectSeconds: number | undefined;
  /** True if TLS is only preferred, or if nothing says whether to use it. */
  readonly prefersTls: boolean;
}

/** Reads a URL as psql would. */
export function postgresTarget(url: string): PostgresTarget {
  const [address = "", query] = url.split(/\?(.*)/s);
  const options = new URLSearchParams(query?.replace(/#.*/s, ""));
  for (const [name, value] of [...options]) {
    if (IGNORED.has(name) || IGNORED_VALUES[name]?.includes(value)) options.delete(name);
    else if (SSL_FILES.includes(name)) options.set(name, withHome(value));
  }
  const schema = options.get("schema");
  if (schema !== null)
    throw new StartupError(`DATABASE_URL has schema=${schema}, but Flotilla's tables are in public. Remove it.`);
  // "no-verify" is node-postgres's name for "require".
  if (options.get("sslmode") === "no-verify") options.set("sslmode", "require");
  const mode = options.get("sslmode");
  if (mode && !SSL_MODES.includes(mode))
    throw new StartupError(`DATABASE_URL has sslmode=${mode}. Set it to disable, prefer, require or verify-full.`);

  const applicationName = options.get("application_name") || undefined;
  options.delete("application_name");
  const { PGSSLMODE, PGSSL } = process.env;
  const chosen = mode || options.get("ssl") || PGSSLMODE || PGSSL || "prefer";
  return {
    url: `${address}?${options}`,
    applicationName,
    connectSeconds: Number(options.get("connect_timeout")) || undefined,
    prefersTls: chosen === "prefer" && ![...SSL_FILES, "sslnegotiation"].some((name) => options.has(name)),
  };
}
