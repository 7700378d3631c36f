import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { topic } from "../../platform/events/topic.ts";
import type { Log } from "../../platform/log.ts";
import { siteOptions } from "./tables.ts";

/** The row is also read this often, in case a notice was lost. */
const REREAD_MS = 60_000;

const SITE_CHANGED = topic<null>("site-changed");

export type SiteOptions = Readonly<Omit<typeof siteOptions.$inferSelect, "id">>;

const DEFAULTS: SiteOptions = {
  announcement: "",
  draining: false,
  aboutText: "",
  privacyText: "",
  refusedWords: "",
  allowedWords: "",
  screenedBy: "",
};

export interface Site {
  /** Needs no query, since every process is told of a change. */
  options(): SiteOptions;
  change(changes: Partial<SiteOptions>): Promise<void>;
  stop(): Promise<void>;
}

export async function startSite({ db, bus, clock, log }: { db: Db; bus: Bus; clock: Clock; log: Log }): Promise<Site> {
  let options = DEFAULTS;
  let reading: Promise<void> = Promise.resolve();

  async function read(): Promise<void> {
    [options = DEFAULTS] = await db.select().from(siteOptions);
  }

  // Reads take turns, so that an older answer cannot replace a newer one.
  function reread(): Promise<void> {
    reading = reading.then(read).catch((err: unknown) => log.warn({ err }, "The site's options could not be read"));
    return reading;
  }

  bus.on(SITE_CHANGED, reread);
  bus.onMissed(reread);
  await read();
  const stop = clock.every(REREAD_MS, reread);

  return {
    options: () => options,
    async change(changes) {
      await db.insert(siteOptions).values(changes).onConflictDoUpdate({ target: siteOptions.id, set: changes });
      bus.publish(SITE_CHANGED, null);
      await reading;
    },
    stop: () => stop().then(() => reading),
  };
}
