import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { buildIfChanged, ROOT, SOURCE_FOLDERS } from "./bundle.ts";

/** An editor's save comes as several events. */
const SETTLE_MS = 100;

let server: ChildProcess | undefined;
let restarts: Promise<void> = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, "exit");
}

async function restart(): Promise<void> {
  try {
    await buildIfChanged();
  } catch {
    console.error("The build failed. Mend it, and save to try again.");
    return;
  }
  await stopServer();
  server = spawn(process.execPath, [join(ROOT, "dist/main.js")], { stdio: "inherit" });
}

function restartSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    restarts = restarts.then(restart);
  }, SETTLE_MS);
}

for (const folder of [...SOURCE_FOLDERS, "migrations"]) watch(join(ROOT, folder), { recursive: true }, restartSoon);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void stopServer().then(() => process.exit(0)));
restartSoon();
