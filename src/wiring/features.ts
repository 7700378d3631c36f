import { createAccountData } from "../features/account-data/index.ts";
import {
  createAccounts,
  createCodes,
  createGuests,
  createSessions,
  registerAccountsData,
} from "../features/accounts/index.ts";
import { createAdmin, createAdminSessions } from "../features/admin/index.ts";
import { createBlocks } from "../features/blocks/index.ts";
import { createBotAccounts } from "../features/bot-accounts/index.ts";
import { createCookieWarnings, limitDailyMatches } from "../features/daily-matches/index.ts";
import {
  createFriends,
  createInvitations,
  listOpponents,
  listSenders,
  registerFriendsData,
  reportExpiry,
  shuns,
} from "../features/friends/index.ts";
import { registerHuntsData, startHunts } from "../features/hunts/index.ts";
import { createInbox, createInboxWriter } from "../features/inbox/index.ts";
import { createHistory, createLive } from "../features/lists/index.ts";
import { createBotMatches, createLobbyLock, createRooms, startQuickMatch } from "../features/lobby/index.ts";
import { countingFailures, startBackups, startHealth, startMaintenance } from "../features/maintenance/index.ts";
import { createBotRunner, registerMatchesData, startMatches } from "../features/matches/index.ts";
import { startMedals } from "../features/medals/index.ts";
import { createNames, screenNames } from "../features/names/index.ts";
import { createProfiles } from "../features/profiles/index.ts";
import { startPush } from "../features/push/index.ts";
import { createRuns, createStandings, registerRangeData } from "../features/range/index.ts";
import { createLadder, rateMatch, registerRatingsData } from "../features/ratings/index.ts";
import { createReports } from "../features/reports/index.ts";
import { startAims, startReviews } from "../features/reviews/index.ts";
import { createNotices, createSanctions, resetNamesOf } from "../features/sanctions/index.ts";
import { createShop } from "../features/shop/index.ts";
import { refuseWhileDraining, startSite } from "../features/site/index.ts";
import { createTalk, registerTalkData } from "../features/talk/index.ts";
import { giveDowntimeBack, screenEntrants, startTournaments } from "../features/tournaments/index.ts";
import { createTraining, historyOf } from "../features/training/index.ts";
import { awardStars, createVoyage } from "../features/voyage/index.ts";
import { createWallet, registerWalletData } from "../features/wallet/index.ts";
import { createBus } from "../platform/events/bus.ts";
import { startEvents } from "../platform/events/events.ts";
import { sharedLimiters } from "../platform/rate-limit/in-database.ts";
import type { Shutdown } from "../platform/shutdown.ts";
import { givenNames } from "../web/accounts/given-names.ts";
import { RESERVED_NAMES } from "../web/accounts/reserved-names.ts";
import { startStreams } from "../web/matches/streams/streams.ts";
import { composePush } from "../web/push/messages.ts";
import type { Surroundings } from "./surroundings.ts";

export type Features = Awaited<ReturnType<typeof startFeatures>>;

/** Starts every feature. Each comes after those that it uses, and so is stopped before them. */
export async function startFeatures(surroundings: Surroundings, shutdown: Shutdown) {
  const { settings, database, clock, random, log, endSteps, workerPath, migrationsFolder } = surroundings;
  const { db, isEmbedded: embedded } = database;
  const { clocks, adminToken } = settings;

  const bus = await createBus(database, log);
  const limiters = sharedLimiters(db, settings.rateLimits);
  const botRunner = shutdown.add(createBotRunner(workerPath, log));
  const reviews = shutdown.add(startReviews({ db, log, workerPath }));
  const health = shutdown.add(startHealth({ db, bus, clock, log, embedded }));
  const events = shutdown.add(startEvents(db, clock, log, { embedded }));
  const site = shutdown.add(await startSite({ db, bus, clock, log }));
  const inboxWriter = createInboxWriter({ events, clock, shuns });
  const changeSteps = [
    refuseWhileDraining(site),
    limitDailyMatches,
    listOpponents,
    inboxWriter.onMatchChange,
    reportExpiry(inboxWriter),
  ];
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
  const names = createNames({
    given: givenNames(),
    reserved: RESERVED_NAMES,
    site,
    settings,
    takenFrom: (id) => resetNamesOf(db, id),
  });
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
  const inbox = createInbox({ db, accountData, writer: inboxWriter, loadMatch: matches.load });
  const needsCookieWarning = createCookieWarnings(db, clock, accountData);
  const push = shutdown.add(
    startPush({ db, events, inbox, matches, clock, log, accountData, settings, compose: composePush }),
  );
  const tournaments = shutdown.add(
    startTournaments({ db, bus, events, matches, clock, random, log, accountData, names, site }),
  );
  const blocks = createBlocks({ db, clock, matches, accountData, onBlock: inboxWriter.dropOffers });
  const reports = createReports(db, clock, accountData);
  const notices = createNotices(db, clock, accountData);
  const botAccounts = createBotAccounts({ db, clock, random, names, accountData });
  registerRangeData(accountData);

  shutdown.add(startMaintenance({ db, clock, log, accountData, embedded }));
  const quickMatch = shutdown.add(startQuickMatch({ db, withLobbyLock, matches, clock, clocks, site }));
  const challengeSteps = [listSenders(clock), inboxWriter.onChallengeShot];
  const hunts = shutdown.add(startHunts({ db, reviews, clock, random, log, challengeSteps }));
  const friends = createFriends({ db, withLobbyLock, inbox: inboxWriter, aims, clock });
  const invitations = createInvitations({ withLobbyLock, inbox: inboxWriter, clock, clocks });
  const streams = startStreams({ matches, live, sessions, reviews, talk, clock, log });
  const profiles = createProfiles({ db, ladder, aims, medals });
  const shop = createShop(db, wallet, medals);

  const runs = createRuns({ db, clock, random });
  const standings = createStandings(db, clock);
  const mailer = countingFailures(surroundings.mailer, db, clock);
  const admin = createAdmin({ db, clock, settings, matches });
  const adminSessions = adminToken ? createAdminSessions({ db, clock, limiters, adminToken }) : undefined;
  const sanctions = createSanctions({ db, bus, clock, random, names, withLobbyLock, tournaments, accountData });
  shutdown.add(startBackups({ db, clock, log, settings, matches, migrationsFolder }));
  const screenStoredNames = (): Promise<number> =>
    screenNames({ db, bus, site, names, steps: [screenEntrants(db, bus)] });
  await screenStoredNames();

  return {
    accountData,
    accounts,
    admin,
    adminSessions,
    blocks,
    botMatches,
    codes,
    events,
    friends,
    guests,
    health,
    history,
    hunts,
    inbox,
    invitations,
    ladder,
    live,
    mailer,
    matches,
    medals,
    names,
    needsCookieWarning,
    notices,
    profiles,
    push,
    quickMatch,
    reports,
    reviews,
    rooms,
    sanctions,
    sessions,
    shop,
    site,
    streams,
    talk,
    tournaments,
    training,
    voyage,
    wallet,
    botAccounts,
    runs,
    standings,
    screenNames: screenStoredNames,
  };
}
