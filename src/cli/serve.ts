import { randomFillSync } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { unpredictable } from "../engine/random.ts";
import { systemClock } from "../platform/clock.ts";
import type { Settings } from "../platform/config/settings.ts";
import { openDatabase } from "../platform/db/database.ts";
import { createLog } from "../platform/log.ts";
import { createMailer } from "../platform/mail/mailer.ts";
import { loadAssets } from "../web/assets/assets.ts";
import { addressesOf, listen } from "../web/http/listen.ts";
import { startFlotilla } from "../wiring/flotilla.ts";
import { inPackage, version } from "./package.ts";
import { watchEmbedded } from "./watchdog.ts";

const SHUTDOWN_MS = 4500;
const MAIL_GRACE_MS = 1500;
/** Long enough for the vacuum of a large table. */
const LONGEST_SILENCE_SECONDS = 120;

export async function serve(settings: Settings): Promise<void> {
  // V8 would otherwise let the heap grow to several times what is alive in it.
  setFlagsFromString("--heap-growing-percent=60");
  // Where the database shares the cores, a collection that waits for helper threads delays the shots behind it.
  setFlagsFromString("--no-parallel-scavenge");
  const log = createLog();
  const assets = await loadAssets(inPackage("dist/assets"));
  const listener = await listen(settings);
  // A migration may block the thread for longer than a running server may, so the time limit starts after it.
  const stopWatching = watchEmbedded(settings);
  const database = await openDatabase(settings, inPackage("migrations"), undefined, { log });
  stopWatching();
  watchEmbedded(settings, LONGEST_SILENCE_SECONDS);
  const clock = systemClock(log);
  const random = unpredictable(randomFillSync);
  const mailer = createMailer(settings, log);
  const workerPath = inPackage("dist/compute-worker.js");
  const flotilla = await startFlotilla({
    settings,
    listener,
    database,
    assets,
    clock,
    random,
    mailer,
    log,
    workerPath,
    migrationsFolder: inPackage("migrations"),
    startersFolder: inPackage("starters"),
    version: version(),
    endSteps: [],
  });

  let stopping = false;
  const stop = async (): Promise<void> => {
    // Ctrl-C under npm arrives twice.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), SHUTDOWN_MS);
    await flotilla.stop();
    await Promise.all([database.close(), Promise.race([mailer.settled(), pause(MAIL_GRACE_MS)])]);
    process.exit(0);
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);

  console.log(addressLine(settings, listener.port));
}

function addressLine({ host, publicUrl }: Settings, port: number): string {
  const [here, ...network] = addressesOf(host, port);
  // The cookie is then Secure, and some browsers drop that over plain HTTP even from this machine.
  if (publicUrl?.startsWith("https:"))
    return `Flotilla is at ${publicUrl} for players. For the proxy, it is at ${here}`;
  const forPhones = network.length > 0 ? `, and for phones on your network at ${network.join(" or ")}` : "";
  return `Flotilla is at ${here}${publicUrl ? `, and for everyone at ${publicUrl}` : forPhones}`;
}
