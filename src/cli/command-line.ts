import { StartupError } from "../platform/errors.ts";

export const HELP = `Flotilla, the hidden-fleet naval game for the web.

Usage:
  flotilla [serve]       migrate the database, then serve the game
  flotilla migrate       bring the database up to date, and stop
  flotilla backup FILE   write everything to FILE; the server may keep running
  flotilla restore FILE  fill an empty database from FILE; no server may be running on it
  flotilla --help        show this
  flotilla --version     show the release

Settings come from the environment, or from a .env file in the working directory:
  PORT, HOST     where to listen (3000, 127.0.0.1)
  DATA_DIR       the embedded database and the mail outbox (./data)
  DATABASE_URL   use this Postgres instead
  PUBLIC_URL     the origin in links and mail
  TRUST_PROXY    on, behind a proxy
  ADMIN_TOKEN    a secret of 16 characters or more, which opens /admin`;

export type Command =
  | { readonly name: "serve" | "migrate" | "help" | "version" }
  | { readonly name: "backup" | "restore"; readonly file: string };

export class UsageError extends StartupError {
  constructor(problem: string) {
    super(`${problem} See flotilla --help.`);
  }
}

export function commandIn(args: readonly string[]): Command {
  if (args[0] === "help" || args.includes("--help") || args.includes("-h")) return { name: "help" };
  if (args.includes("--version") || args.includes("-v")) return { name: "version" };
  const option = args.find((arg) => arg.startsWith("-"));
  if (option) throw new UsageError(`There is no option ${option}. Settings come from the environment or from .env.`);

  const [name = "serve", file, ...extra] = args;
  if (name === "serve" || name === "migrate") {
    if (file !== undefined) throw new UsageError(`flotilla ${name} takes nothing after it.`);
    return { name };
  }
  if (name === "backup" || name === "restore") {
    if (!file || extra.length > 0) throw new UsageError(`Give one file, as in: flotilla ${name} flotilla.backup.`);
    return { name, file };
  }
  throw new UsageError(`There is no command "${name}". There are serve, migrate, backup and restore.`);
}
