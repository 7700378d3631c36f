import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "playwright";

/** Turns off Chromium's background requests, which fill the log with failures on a closed network. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

/** Windows ends a program's file with `.exe`. */
function programIn(folder: string, name: string): string | undefined {
  return [name, `${name}.exe`].map((file) => join(folder, file)).find((path) => existsSync(path));
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => programIn(folder, name))).find(Boolean);
}

export function findChromium(): string | undefined {
  const playwrights = chromium.executablePath();
  return (
    process.env.CHROMIUM_PATH ??
    onPath("chromium", "chromium-browser", "google-chrome") ??
    (existsSync(playwrights) ? playwrights : undefined)
  );
}

/** Finds the headless shell, which does Chromium's work for half the CPU. `CHROMIUM_PATH` overrides the search. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath("chromium-headless-shell");
}

/** The folder that holds `initdb` and `postgres`. Debian and Windows's installer keep them off the PATH. */
export function findPostgres(): string | undefined {
  const { ProgramFiles } = process.env;
  const home = ProgramFiles ? join(ProgramFiles, "PostgreSQL") : "/usr/lib/postgresql";
  const versions = existsSync(home) ? readdirSync(home).sort((one, other) => Number(other) - Number(one)) : [];
  const initdb = onPath("initdb");
  const folders = [
    process.env.POSTGRES_BIN,
    ...versions.map((version) => join(home, version, "bin")),
    initdb && dirname(initdb),
  ];
  return folders.find((folder) => folder && ["initdb", "postgres"].every((name) => programIn(folder, name)));
}
