import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "playwright";

/** Keeps Chromium from calling home, which on a closed network fills the log with failures. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  const playwrights = chromium.executablePath();
  return (
    process.env.CHROMIUM_PATH ??
    onPath("chromium", "chromium-browser", "google-chrome") ??
    (existsSync(playwrights) ? playwrights : undefined)
  );
}

/** Chromium without its windows, which does the same work for half the CPU. `CHROMIUM_PATH` overrides it. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath("chromium-headless-shell");
}

/** The folder that holds `initdb` and `postgres`. Debian keeps them off the PATH. */
export function findPostgres(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((one, other) => Number(other) - Number(one)) : [];
  const initdb = onPath("initdb");
  const folders = [
    process.env.POSTGRES_BIN,
    ...versions.map((version) => join(debian, version, "bin")),
    initdb && dirname(initdb),
  ];
  return folders.find((folder) => folder && ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}
