import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { StartupError } from "../errors.ts";
import type { Environment } from "./env-file.ts";
import { withHome } from "./paths.ts";
import { escapedPostgresUrl, escapedSmtpUrl } from "./url-passwords.ts";

const NAME_MODES = ["filtered", "generated", "any"] as const;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** An origin, with no trailing slash. */
  readonly publicUrl: string | undefined;
  readonly trustProxy: boolean;
  readonly smtpUrl: string | undefined;
  readonly mailFrom: string;
  readonly rateLimits: boolean;
  readonly metrics: boolean;
  readonly metricsToken: string | undefined;
  /** Further push services to allow, each written as a URL's `host` is. */
  readonly pushHosts: readonly string[];
  /** Without it there is no operator's page. */
  readonly adminToken: string | undefined;
  /** How to reach the operator: a mail address, a URL or any other line of text. */
  readonly contact: string | undefined;
  readonly names: (typeof NAME_MODES)[number];
  /** How many daily backups of the embedded database are kept. With 0, none is made. */
  readonly backups: number;
  readonly clocks: {
    readonly placementSeconds: number;
    readonly shotSeconds: number;
    readonly absenceSeconds: number;
  };
}

const MOST_SECONDS = 1_000_000_000;

function wholeNumber(least: number, most: number, error: string): z.ZodType<number, string> {
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most, error)
    .transform(Number);
}

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function isHost(text: string): boolean {
  return /^[\w.:[\]-]+$/.test(text) && URL.canParse(`https://${text}`);
}

// A folder whose literal name has a `~` or a variable in it stays in use if it already holds a database.
const holdsDatabase = (folder: string): boolean => existsSync(join(folder, "db"));
/** `~name`, `$NAME` or `%NAME%`, which only a shell expands. */
const UNEXPANDED = /^~[^/\\]|^\$\w|\$\{\w+\}|%\w+%/;

const seconds = wholeNumber(1, MOST_SECONDS, "a whole number of seconds, from 1");

const schema = z.object({
  PORT: wholeNumber(0, 65535, "a port number up to 65535, such as 3000").default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, "an address or a host name, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  DATA_DIR: z
    .string()
    .refine(
      (text) => !UNEXPANDED.test(text) || holdsDatabase(text),
      "a path with no variable in it, such as ~/flotilla",
    )
    .transform((text) => (holdsDatabase(text) ? text : withHome(text)))
    .default("./data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "an address such as postgres://user:password@localhost/flotilla")
    .transform(escapedPostgresUrl)
    .optional(),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, "an origin with no path, such as https://flotilla.example")
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUST_PROXY: z.stringbool("on or off").default(false),
  SMTP_URL: z
    .string()
    .transform(escapedSmtpUrl)
    .refine(
      (text) => /^smtps?:\/\/./.test(text) && URL.canParse(text),
      "an address such as smtps://user:password@mail.example",
    )
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^\s@<>]+@[^\s@<>]+|[^<>\r\n]*<[^\s@<>]+@[^\s@<>]+>)$/,
      "an address such as Flotilla <play@flotilla.example>",
    )
    .optional(),
  RATE_LIMITS: z.stringbool("on or off").default(true),
  METRICS: z.stringbool("on or off").default(false),
  METRICS_TOKEN: z
    .string()
    .regex(/^[\w.~+/=-]{16,}$/, "at least 16 letters and digits")
    .optional(),
  PUSH_HOSTS: z
    .string()
    .transform((text) =>
      text
        .split(",")
        .map((host) => host.trim())
        .filter(Boolean),
    )
    .refine((hosts) => hosts.every(isHost), "host names with commas between, such as push.example,push.example:8443")
    .transform((hosts) => hosts.map((host) => new URL(`https://${host}`).host))
    .default([]),
  ADMIN_TOKEN: z
    .string()
    .regex(/^.{16,500}$/, "16 to 500 characters")
    .optional(),
  CONTACT: z.string().max(200, "a mail address or a URL of at most 200 characters").optional(),
  NAMES: z.string().toLowerCase().pipe(z.enum(NAME_MODES, "filtered, generated or any")).default("filtered"),
  BACKUPS: wholeNumber(0, 365, "the number of daily backups to keep, from 0 to 365").default(7),
  PLACEMENT_SECONDS: seconds.default(60),
  SHOT_SECONDS: seconds.default(30),
  ABSENCE_SECONDS: seconds.default(120),
});

export const SETTING_NAMES: readonly string[] = Object.keys(schema.shape);

/** Checks every setting. An empty one counts as not set. */
export function readSettings(environment: Environment): Settings {
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, text]) => [name, text?.trim() || undefined]),
  );
  const parsed = schema.safeParse(given);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      // An address may hold a password.
      const shown = /_(URL|TOKEN)$/.test(name) ? "wrong" : JSON.stringify(given[name]);
      return `${name} is ${shown}: set it to ${message}.`;
    });
    throw new StartupError(problems.join(" "));
  }
  const { data } = parsed;
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: data.DATA_DIR,
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL,
    trustProxy: data.TRUST_PROXY,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM ?? `Flotilla <flotilla@${new URL(data.PUBLIC_URL ?? "http://localhost").hostname}>`,
    rateLimits: data.RATE_LIMITS,
    metrics: data.METRICS,
    metricsToken: data.METRICS_TOKEN,
    pushHosts: data.PUSH_HOSTS,
    adminToken: data.ADMIN_TOKEN,
    contact: data.CONTACT,
    names: data.NAMES,
    backups: data.DATABASE_URL ? 0 : data.BACKUPS,
    clocks: {
      placementSeconds: data.PLACEMENT_SECONDS,
      shotSeconds: data.SHOT_SECONDS,
      absenceSeconds: data.ABSENCE_SECONDS,
    },
  };
}
