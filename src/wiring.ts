import { getRequestListener } from "@hono/node-server";
import type { Random } from "./engine/random.ts";
import { createAccountData } from "./features/account-data/index.ts";
import {
  createAccounts,
  createCodes,
  createGuests,
  createSessions,
  registerAccountsData,
} from "./features/accounts/index.ts";
import { createCookieWarnings, limitDailyMatches } from "./features/daily-matches/index.ts";
import {
  createFriends,
  createInvitations,
  hasRemoved,
  listOpponents,
  listSenders,
  registerFriendsData,
} from "./features/friends/index.ts";
import { registerHuntsData, startHunts } from "./features/hunts/index.ts";
import { createInbox, createInboxWriter } from "./features/inbox/index.ts";
import { createHistory, createLive } from "./features/lists/index.ts";
import { createBotMatches, createLobbyLock, createRooms, startQuickMatch } from "./features/lobby/index.ts";
import { startHealth, startMaintenance } from "./features/maintenance/index.ts";
import type { EndStep } from "./features/matches/index.ts";
import { createBotRunner, registerMatchesData, startMatches } from "./features/matches/index.ts";
import { startMedals } from "./features/medals/index.ts";
import { createProfiles } from "./features/profiles/index.ts";
import { startPush } from "./features/push/index.ts";
import { createLadder, rateMatch, registerRatingsData } from "./features/ratings/index.ts";
import { startAims, startReviews } from "./features/reviews/index.ts";
import { createShop } from "./features/shop/index.ts";
import { createTalk, registerTalkData } from "./features/talk/index.ts";
import { giveDowntimeBack, startTournaments } from "./features/tournaments/index.ts";
import { createTraining, historyOf } from "./features/training/index.ts";
import { awardStars, createVoyage } from "./features/voyage/index.ts";
import { createWallet, registerWalletData } from "./features/wallet/index.ts";
import type { Clock } from "./platform/clock.ts";
import type { Settings } from "./platform/config/settings.ts";
import type { Database } from "./platform/db/database.ts";
import { createBus } from "./platform/events/bus.ts";
import { startEvents } from "./platform/events/events.ts";
import type { Log } from "./platform/log.ts";
import type { Mailer } from "./platform/mail/mailer.ts";
import { createFairQueue } from "./platform/rate-limit/fair-queue.ts";
import { sharedLimiters } from "./platform/rate-limit/in-database.ts";
import { createShutdown } from "./platform/shutdown.ts";
import { createThread } from "./platform/thread.ts";
import { codeRoutes } from "./web/accounts/code-routes.ts";
import { givenNames } from "./web/accounts/given-names.ts";
import { accountRoutes } from "./web/accounts/routes.ts";
import { createApp } from "./web/app.ts";
import type { Assets } from "./web/assets/assets.ts";
import { assetRoutes } from "./web/assets/routes.ts";
import { friendRoutes } from "./web/friends/routes.tsx";
import { guideRoutes } from "./web/guide/routes.tsx";
import { homeRoutes } from "./web/home/routes.tsx";
import type { WebContext } from "./web/http/context.ts";
import { handleErrors } from "./web/http/errors.ts";
import { createGuards } from "./web/http/guards.ts";
import { rateChecks } from "./web/http/limits/rates.ts";
import type { Listener } from "./web/http/listen.ts";
import { createRenderCache } from "./web/http/render-cache.ts";
import { challengeRoutes } from "./web/hunts/challenge-routes.tsx";
import { dailyRoutes } from "./web/hunts/daily-routes.ts";
import { huntReviewRoutes } from "./web/hunts/review-routes.tsx";
import { inboxRoutes } from "./web/inbox/routes.tsx";
import { listRoutes } from "./web/lists/routes.tsx";
import { botRoutes } from "./web/lobby/bot-routes.tsx";
import { roomRoutes } from "./web/lobby/room-routes.tsx";
import { healthRoutes } from "./web/maintenance/health-routes.ts";
import { metricRoutes } from "./web/maintenance/metric-routes.ts";
import { createMetrics } from "./web/maintenance/metrics.ts";
import { commandRoutes } from "./web/matches/command-routes.ts";
import { matchRoutes } from "./web/matches/routes.ts";
import { startStreams } from "./web/matches/streams/streams.ts";
import { medalRoutes } from "./web/medals/routes.tsx";
import { deviceRoutes } from "./web/offline/routes.tsx";
import { preferenceRoutes } from "./web/preferences/routes.ts";
import { previewRoutes } from "./web/previews/routes.ts";
import { profileRoutes } from "./web/profiles/routes.tsx";
import { composePush } from "./web/push/messages.ts";
import { pushRoutes } from "./web/push/routes.ts";
import { ratingRoutes } from "./web/ratings/routes.tsx";
import { recordRoutes } from "./web/reviews/record-routes.tsx";
import { reviewRoutes } from "./web/reviews/routes.tsx";
import { shopRoutes } from "./web/shop/routes.tsx";
import { talkRoutes } from "./web/talk/routes.ts";
import { createTournamentRoutes } from "./web/tournaments/create-routes.tsx";
import { hostRoutes } from "./web/tournaments/host-routes.tsx";
import { onwardRoutes } from "./web/tournaments/onward.ts";
import { tournamentRoutes } from "./web/tournaments/routes.tsx";
import { trainingRoutes } from "./web/training/routes.tsx";
import { voyageRoutes } from "./web/voyage/routes.tsx";

/** Everything that comes from outside. `cli/serve.ts` makes the real ones, and tests pass their own. */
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
  /** The built script that the worker threads run. */
  readonly workerPath: string;
}

export interface Flotilla {
  /** The parts that tests reach into. The program uses none of them. */
  readonly services: Readonly<Record<string, unknown>>;
  /** Stops serving. The database stays open for whoever opened it to close. */
  stop(): Promise<void>;
}

export async function startFlotilla(surroundings: Surroundings): Promise<Flotilla> {
  const { settings, listener, database, assets, clock, random, mailer, log, endSteps, workerPath } = surroundings;
  const { db } = database;
  const { clocks } = settings;
  const embedded = !settings.databaseUrl;
  const shutdown = createShutdown();

  // Start the features. Each part comes after those that it uses, and so is stopped before them.
  const bus = await createBus(database, log);
  const limiters = sharedLimiters(db, settings.rateLimits);
  const botRunner = shutdown.add(createBotRunner(workerPath, log));
  const reviews = shutdown.add(startReviews({ db, log, workerPath }));
  const health = shutdown.add(startHealth({ db, bus, clock, log, embedded }));
  const events = shutdown.add(startEvents(db, clock, log));
  const inboxWriter = createInboxWriter({ events, clock, shuns: hasRemoved });
  const changeSteps = [limitDailyMatches, listOpponents, inboxWriter.onMatchChange];
  const matches = shutdown.add(
    await startMatches({
      db,
      bus,
      events,
      clock,
      random,
      log,
      endSteps: [rateMatch, awardStars, ...endSteps],
      changeSteps,
      downtimeSteps: [giveDowntimeBack],
      botRunner,
      historyOf,
      health,
    }),
  );
  const withLobbyLock = createLobbyLock(matches);
  const botMatches = createBotMatches(withLobbyLock, clocks);
  const rooms = createRooms({ db, matches, random, clocks });
  const names = givenNames();
  const accounts = createAccounts(db);
  const sessions = createSessions(db, bus, clock);
  const guests = createGuests(db, clock, random, names);
  const codes = createCodes(db, clock, limiters);
  const live = createLive(db, matches, clock);
  const history = createHistory(db);
  const ladder = createLadder(db, clock);
  const talk = createTalk({ db, bus, clock, limiters });
  const wallet = createWallet(db, clock);
  const aims = shutdown.add(startAims({ db, matches, reviews, clock, log }));
  const accountData = createAccountData(db, matches);
  // This is the order of the download's fields, so a new feature goes last.
  registerAccountsData(accountData, names);
  registerWalletData(accountData, wallet, (playerId) => shop.owned(playerId));
  registerRatingsData(accountData);
  registerTalkData(accountData);
  registerMatchesData(accountData, matches, clock);
  registerHuntsData(accountData);
  const voyage = createVoyage({ db, withLobbyLock, clocks, accountData });
  const medals = startMedals({ db, events, matches, accountData });
  const training = createTraining({ db, matches, reviews, aims, clock, accountData });
  registerFriendsData(accountData, matches);
  const inbox = createInbox(db, accountData);
  const needsCookieWarning = createCookieWarnings(db, clock, accountData);
  const push = shutdown.add(
    startPush({ db, events, inbox, matches, clock, log, accountData, settings, compose: composePush }),
  );
  const tournaments = shutdown.add(startTournaments({ db, bus, events, matches, clock, random, log, accountData }));
  shutdown.add(startMaintenance({ db, clock, log, accountData, embedded }));
  const quickMatch = shutdown.add(startQuickMatch({ db, withLobbyLock, matches, clock, clocks }));
  const challengeSteps = [listSenders(clock), inboxWriter.onChallengeShot];
  const hunts = shutdown.add(startHunts({ db, reviews, clock, random, log, challengeSteps }));
  const friends = createFriends({ db, withLobbyLock, inbox: inboxWriter, aims, clock });
  const invitations = createInvitations({ withLobbyLock, inbox: inboxWriter, clock, clocks });
  const streams = startStreams({ matches, live, sessions, reviews, talk, clock, log });
  const profiles = createProfiles({ db, ladder, aims, medals });
  const shop = createShop(db, wallet, medals);

  // Make the parts that the routes share.
  const metrics = settings.metrics ? await createMetrics() : undefined;
  const rates = rateChecks({ settings, clock });
  const pages = createFairQueue();
  const renderCache = createRenderCache((c, cost) => rates.charge(c, "drawings", cost));
  const encoder = shutdown.add(createThread(workerPath, "The encoder of pictures", log));
  const guard = createGuards({
    settings,
    assets,
    metrics,
    rates,
    pages,
    health,
    sessions,
    guests,
    accountData,
    wallet,
    inbox,
    presence: matches.presence,
  });
  const matchParts = { matches, clock, talk, streams, reviews, inbox };
  const mayReview = (c: WebContext): boolean => rates.allows(c, "reviews");
  const accountParts = { accounts, accountData, codes, sessions, ladder, mailer, settings };

  const app = createApp(guard, handleErrors({ log, clock, accounts, health }), [
    accountRoutes(guard, { ...accountParts, streams, pages }),
    assetRoutes(guard, assets),
    botRoutes(guard, { ...matchParts, botMatches, quickMatch }),
    challengeRoutes(guard, { hunts, accounts, names, inbox }),
    codeRoutes(guard, { ...accountParts, push, clock }),
    commandRoutes(guard, matchParts),
    dailyRoutes(guard, { hunts, accounts }),
    deviceRoutes(guard, assets),
    friendRoutes(guard, { matches, clock, history, friends, invitations, push, needsCookieWarning, settings }),
    guideRoutes(guard, settings),
    healthRoutes(guard, health),
    homeRoutes(guard, { matches, clock, history, live, quickMatch, hunts, voyage, inbox, settings }),
    huntReviewRoutes(guard, { hunts, reviews }),
    inboxRoutes(guard, { inbox, clock }),
    listRoutes(guard, { matches, clock, history, live, streams, hunts }),
    matchRoutes(guard, { ...matchParts, tournaments }, mayReview),
    medalRoutes(guard, medals),
    metricRoutes(guard, { metrics, health, settings }),
    preferenceRoutes(guard, push),
    previewRoutes(guard, { matches, renderCache, encoder }),
    profileRoutes(guard, profiles, friends),
    pushRoutes(guard, push),
    ratingRoutes(guard, ladder),
    recordRoutes(guard, { matches, clock }),
    reviewRoutes(guard, { matches, clock, reviews, inbox, tournaments, renderCache, mayReview }),
    roomRoutes(guard, { matches, clock, rooms, accounts, names, needsCookieWarning, tournaments }),
    shopRoutes(guard, { wallet, shop, accounts }),
    talkRoutes(guard, matchParts),
    createTournamentRoutes(guard, { tournaments, settings, clock }),
    tournamentRoutes(guard, { tournaments, accounts, names }),
    hostRoutes(guard, { tournaments, accounts, names }),
    onwardRoutes(guard, { tournaments, matches, clock }),
    trainingRoutes(guard, training),
    voyageRoutes(guard, voyage),
  ]);
  listener.serve(getRequestListener(app.fetch));
  // The listener waits for open responses, and a stream ends only when it is stopped, so both stop together.
  shutdown.add({ stop: () => Promise.all([listener.close(), streams.stop()]) });

  return {
    services: {
      app,
      settings,
      assets,
      mailer,
      events,
      accountData,
      matches,
      sessions,
      guests,
      reviews,
      wallet,
      inbox,
      friends,
      push,
      tournaments,
      rates,
      pages,
    },
    stop: shutdown.run,
  };
}
