import { randomFillSync } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { unpredictable } from "../engine/random.ts";
import { systemClock } from "../platform/clock.ts";
import { openDatabase } from "../platform/database.ts";
import { createLog } from "../platform/log.ts";
import { createMailer } from "../platform/mailer.ts";
import type { Settings } from "../platform/settings.ts";
import { loadAssets } from "../web/assets.ts";
import { inBursts } from "../web/bursts.ts";
import { addressesOf, listen } from "../web/listen.ts";
import { startFlotilla } from "../wiring.ts";
import { economise } from "./economy.ts";
import { inPackage } from "./package.ts";

const SHUTDOWN_MS = 4500;
const MAIL_GRACE_MS = 1500;

export async function serve(settings: Settings): Promise<void> {
  economise();
  const log = createLog();
  const assets = await loadAssets(inPackage("dist/assets"));
  const listener = await listen(settings);
  const database = await openDatabase(settings, inPackage("migrations"));
  const clock = systemClock(log);
  const random = unpredictable(randomFillSync);
  const mailer = createMailer(settings, log);
  const workerPath = inPackage("dist/thinker-worker.js");
  const flotilla = await startFlotilla({
    settings,
    listener: { ...listener, serve: (handler) => listener.serve(inBursts(handler)) },
    database,
    assets,
    clock,
    random,
    mailer,
    log,
    workerPath,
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

  const [here, ...network] = addressesOf(settings.host, listener.port);
  const forPhones = network.length > 0 ? `, and for phones on your network at ${network.join(" or ")}` : "";
  console.log(
    `Flotilla is at ${here}${settings.publicUrl ? `, and for everyone at ${settings.publicUrl}` : forPhones}`,
  );
}
