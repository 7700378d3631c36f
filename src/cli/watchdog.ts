import { resolve } from "node:path";
import type { Settings } from "../platform/config/settings.ts";
import { startWatchdog } from "../platform/db/watchdog.ts";
import { inPackage } from "./package.ts";

/** Ends the process if the embedded database hangs. Returns a function that stops the watchdog. */
export function watchEmbedded({ databaseUrl, dataDir }: Settings, longestSilenceSeconds = Infinity): () => void {
  if (databaseUrl) return () => {};
  const limits = { dataDir: resolve(dataDir), mostMissed: longestSilenceSeconds };
  return startWatchdog(inPackage("dist/watchdog-worker.js"), limits);
}
