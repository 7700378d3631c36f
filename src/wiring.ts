import { getRequestListener } from "@hono/node-server";
import type { Random } from "./engine/random.ts";
import { createAccountData } from "./features/account-data/index.ts";
import { createAccounts, createCodes, createGuests, createSessions } from "./features/accounts/index.ts";
import { startHunts } from "./features/hunts/index.ts";
import { createHistory, createLive } from "./features/lists/index.ts";
import { createBotMatches, createLobbyLock, createRooms, startQuickMatch } from "./features/lobby/index.ts";
import { startHealth, startMaintenance } from "./features/maintenance/index.ts";
import type { EndStep } from "./features/matches/index.ts";
import { createBotRunner, startMatches } from "./features/matches/index.ts";
import { startProfiles } from "./features/profiles/index.ts";
import { createLadder, rateMatch } from "./features/ratings/index.ts";
import { startReviews } from "./features/reviews/index.ts";
import { createShop } from "./features/shop/index.ts";
import { createTalk } from "./features/talk/index.ts";
import { createWallet } from "./features/wallet/index.ts";
import type { Clock } from "./platform/clock.ts";
import type { Settings } from "./platform/config/settings.ts";
import type { Database } from "./platform/db/database.ts";
import { createBus } from "./platform/events/bus.ts";
import { startEvents } from "./platform/events/events.ts";
import type { Log } from "./platform/log.ts";
import type { Mailer } from "./platform/mail/mailer.ts";
import { createFairQueue } from "./platform/rate-limit/fair-queue.ts";
import { createLimits } from "./platform/rate-limit/shared-limits.ts";
import { givenNames } from "./web/accounts/given-names.ts";
import { createApp } from "./web/app.ts";
import type { Assets } from "./web/assets/assets.ts";
import { rateChecks } from "./web/http/limits/rates.ts";
import type { Listener } from "./web/http/listen.ts";
import { createRenderCache } from "./web/http/render-cache.ts";
import { createMetrics } from "./web/maintenance/metrics.ts";
import { startStreams } from "./web/matches/streams/streams.ts";
import type { PlayerServices } from "./web/player-services.ts";

/** All that comes from outside. `program/serve.ts` makes the real ones, and tests bring their own clock and chance. */
export interface Surroundings {
  readonly settings: Settings;
  readonly listener: Listener;
  readonly database: Database;
  readonly assets: Assets;
  readonly clock: Clock;
  readonly random: Random;
  readonly mailer: Mailer;
  readonly log: Log;
  readonly endSteps: readonly EndStep[];
  /** The built script that Master and the analysis run in. */
  readonly workerPath: string;
}

export interface Flotilla {
  readonly services: PlayerServices;
  /** Stops serving. The database stays open for whoever opened it to close. */
  stop(): Promise<void>;
}

export async function startFlotilla(surroundings: Surroundings): Promise<Flotilla> {
  const { settings, listener, database, assets, clock, random, mailer, log, endSteps, workerPath } = surroundings;
  const { db } = database;
  const { clocks } = settings;
  const bus = await createBus(database, log);
  const events = startEvents(db, clock, log);
  const botRunner = createBotRunner(workerPath, log);
  const health = startHealth(db, bus, clock, log);
  const matches = await startMatches({
    db,
    bus,
    events,
    clock,
    random,
    log,
    endSteps: [rateMatch, ...endSteps],
    botRunner,
    health,
  });
  const withLobbyLock = createLobbyLock(matches);
  const sessions = createSessions(db, bus, clock);
  const live = createLive(db, matches, clock);
  const ladder = createLadder(db, clock);
  const talk = createTalk({ db, bus, clock, rateLimits: settings.rateLimits });
  const wallet = createWallet(db, clock);
  const reviews = startReviews({ db, log, workerPath });
  const names = givenNames();
  const maintenance = startMaintenance({ db, clock, log, names, embedded: !settings.databaseUrl });
  const rates = rateChecks({ settings, clock });
  const services: PlayerServices = {
    settings,
    clock,
    log,
    assets,
    health,
    rates,
    events,
    pages: createFairQueue(),
    drawn: createRenderCache((c, cost) => rates.charge(c, "drawings", cost)),
    metrics: settings.metrics ? createMetrics() : undefined,
    matches,
    sessions,
    guests: createGuests(db, clock, random, names),
    quickMatch: startQuickMatch({ db, withLobbyLock, presence: matches.presence, clock, clocks }),
    botMatches: createBotMatches(withLobbyLock, clocks),
    rooms: createRooms({ db, matches, random, clocks }),
    reviews,
    hunts: startHunts({ db, reviews, clock, random, log }),
    mailer,
    wallet,
    accounts: createAccounts(db),
    codes: createCodes(db, clock, createLimits(db, settings.rateLimits)),
    shop: createShop(db, wallet),
    accountData: createAccountData({ db, clock, matches, wallet }),
    streams: startStreams({ bus, matches, live, sessions, reviews, talk, clock, log }),
    live,
    history: createHistory(db),
    ladder,
    talk,
    profiles: startProfiles({ db, matches, reviews, ladder, clock, log }),
  };
  const handler = getRequestListener(createApp(services).fetch);
  listener.serve(services.metrics?.watch(handler) ?? handler);

  return {
    services,
    async stop() {
      await Promise.all([listener.close(), services.streams.stop(), services.quickMatch.stop(), maintenance.stop()]);
      await services.profiles.stop();
      await Promise.all([matches.stop(), events.stop(), services.health.stop()]);
      await services.hunts.stop();
      await Promise.all([reviews.stop(), botRunner.stop()]);
    },
  };
}
