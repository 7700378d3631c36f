import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { buildIfChanged, digestOfSources, ROOT } from "./bundle.ts";

// This script polls for changes, because Node 20's recursive watcher loses files that an editor saves by renaming.
const POLL_MS = 400;

let server: ChildProcess | undefined;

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

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void stopServer().then(() => process.exit(0)));

for (let served: string | undefined; ; await pause(POLL_MS)) {
  // A file can vanish in mid-save.
  const digest: string | undefined = await digestOfSources().catch(() => served);
  if (digest !== served) await restart();
  served = digest;
}
