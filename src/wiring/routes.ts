import { createFairQueue } from "../platform/rate-limit/fair-queue.ts";
import type { Shutdown } from "../platform/shutdown.ts";
import { createThread } from "../platform/thread.ts";
import { codeRoutes } from "../web/accounts/code-routes.ts";
import { accountRoutes } from "../web/accounts/routes.ts";
import { adminRoutes } from "../web/admin/routes.tsx";
import { apiRoutes } from "../web/api/routes.ts";
import { startWaiting } from "../web/api/waiting.ts";
import { createApp } from "../web/app.ts";
import { assetRoutes } from "../web/assets/routes.ts";
import { developerRoutes } from "../web/developers/routes.tsx";
import { friendRoutes } from "../web/friends/routes.tsx";
import { guideRoutes } from "../web/guide/routes.tsx";
import { homeRoutes } from "../web/home/routes.tsx";
import type { WebContext } from "../web/http/context.ts";
import { handleErrors } from "../web/http/errors.ts";
import { createGuards } from "../web/http/guards.ts";
import { rateChecks } from "../web/http/limits/rates.ts";
import { createRenderCache } from "../web/http/render-cache.ts";
import { challengeRoutes } from "../web/hunts/challenge-routes.tsx";
import { dailyRoutes } from "../web/hunts/daily-routes.ts";
import { huntReviewRoutes } from "../web/hunts/review-routes.tsx";
import { inboxRoutes } from "../web/inbox/routes.tsx";
import { listRoutes } from "../web/lists/routes.tsx";
import { botRoutes } from "../web/lobby/bot-routes.tsx";
import { roomRoutes } from "../web/lobby/room-routes.tsx";
import { healthRoutes } from "../web/maintenance/health-routes.ts";
import { metricRoutes } from "../web/maintenance/metric-routes.ts";
import { createMetrics } from "../web/maintenance/metrics.ts";
import { commandRoutes } from "../web/matches/command-routes.ts";
import { matchRoutes } from "../web/matches/routes.ts";
import { medalRoutes } from "../web/medals/routes.tsx";
import { deviceRoutes } from "../web/offline/routes.tsx";
import { preferenceRoutes } from "../web/preferences/routes.ts";
import { previewRoutes } from "../web/previews/routes.ts";
import { privacyRoutes } from "../web/privacy/routes.tsx";
import { profileRoutes } from "../web/profiles/routes.tsx";
import { pushRoutes } from "../web/push/routes.ts";
import { rangeRoutes } from "../web/range/routes.tsx";
import { ratingRoutes } from "../web/ratings/routes.tsx";
import { reportRoutes } from "../web/reports/routes.ts";
import { recordRoutes } from "../web/reviews/record-routes.tsx";
import { reviewRoutes } from "../web/reviews/routes.tsx";
import { shopRoutes } from "../web/shop/routes.tsx";
import { talkRoutes } from "../web/talk/routes.ts";
import { createTournamentRoutes } from "../web/tournaments/create-routes.tsx";
import { hostRoutes } from "../web/tournaments/host-routes.tsx";
import { onwardRoutes } from "../web/tournaments/onward.ts";
import { tournamentRoutes } from "../web/tournaments/routes.tsx";
import { trainingRoutes } from "../web/training/routes.tsx";
import { voyageRoutes } from "../web/voyage/routes.tsx";
import type { Features } from "./features.ts";
import type { Surroundings } from "./surroundings.ts";

/** Makes the web app, handing each feature's routes the parts that they use. */
export async function startRoutes(surroundings: Surroundings, features: Features, shutdown: Shutdown) {
  const { settings, assets, clock, log, workerPath, startersFolder, version } = surroundings;
  const {
    accountData,
    accounts,
    admin,
    adminSessions,
    blocks,
    botMatches,
    codes,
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
    screenStoredNames,
  } = features;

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
    notices,
    site,
    presence: matches.presence,
  });
  const waiting = startWaiting(matches, clock);
  const matchParts = { matches, clock, talk, streams, reviews, inbox };
  const mayReview = (c: WebContext): boolean => rates.allows(c, "reviews");
  const accountParts = { accounts, accountData, codes, sessions, ladder, mailer, settings, names, blocks };

  const app = createApp(guard, handleErrors({ log, clock, accounts, health }), [
    accountRoutes(guard, { ...accountParts, streams, pages }),
    adminRoutes(guard, adminSessions, {
      admin,
      accounts,
      reports,
      sanctions,
      history,
      ladder,
      mailer,
      site,
      settings,
      clock,
      version,
      screenNames: screenStoredNames,
    }),
    apiRoutes(guard, {
      botAccounts,
      notices,
      health,
      matches,
      rooms,
      tournaments,
      names,
      runs,
      waiting,
      pages,
      clock,
      settings,
    }),
    assetRoutes(guard, assets),
    botRoutes(guard, { ...matchParts, botMatches, quickMatch }),
    challengeRoutes(guard, { hunts, accounts, names }),
    codeRoutes(guard, { ...accountParts, push, clock }),
    commandRoutes(guard, { ...matchParts, blocks }),
    dailyRoutes(guard, { hunts, accounts }),
    developerRoutes(guard, { botAccounts, accountData, names, startersFolder }),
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
    metricRoutes(guard, { metrics, health, admin, clock, settings }),
    preferenceRoutes(guard, push),
    previewRoutes(guard, { matches, renderCache, encoder }),
    privacyRoutes(guard, site, settings),
    profileRoutes(guard, { profiles, friends, blocks }),
    pushRoutes(guard, push),
    rangeRoutes(guard, standings, renderCache),
    ratingRoutes(guard, ladder),
    recordRoutes(guard, { matches, clock }),
    reportRoutes(guard, { accounts, matches, reports, blocks, notices }),
    reviewRoutes(guard, { matches, clock, reviews, tournaments, renderCache, mayReview }),
    roomRoutes(guard, { matches, clock, rooms, accounts, names, needsCookieWarning, tournaments }),
    shopRoutes(guard, { wallet, shop, accounts }),
    talkRoutes(guard, matchParts),
    createTournamentRoutes(guard, { tournaments, names, settings, clock }),
    tournamentRoutes(guard, { tournaments, accounts, names }),
    hostRoutes(guard, { tournaments, accounts, names }),
    onwardRoutes(guard, { tournaments, matches, clock }),
    trainingRoutes(guard, training),
    voyageRoutes(guard, voyage),
  ]);
  return { app, rates, pages, waiting };
}
