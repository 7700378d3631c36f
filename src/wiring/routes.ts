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
import { offlineRoutes } from "../web/offline/routes.tsx";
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
import { bannerRoutes } from "../web/tournaments/banner-routes.tsx";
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
  const { settings, assets, clock, log, workerPath } = surroundings;

  const metrics = settings.metrics ? await createMetrics() : undefined;
  const rates = rateChecks({ settings, clock });
  const pages = createFairQueue();
  const renderCache = createRenderCache((c, cost) => rates.charge(c, "drawings", cost));
  const encoder = shutdown.add(createThread(workerPath, "The encoder of pictures", log));
  const waiting = startWaiting(features.matches, clock);
  const mayReview = (c: WebContext): boolean => rates.allows(c, "reviews");
  const all = { ...surroundings, ...features, metrics, rates, pages, renderCache, encoder, waiting, mayReview };
  const only = <Name extends keyof typeof all>(...names: Name[]): Pick<typeof all, Name> =>
    Object.fromEntries(names.map((name) => [name, all[name]])) as Pick<typeof all, Name>;

  const guard = createGuards({
    ...only("settings", "assets", "metrics", "rates", "pages", "health", "site"),
    ...only("sessions", "guests", "accountData", "wallet", "inbox", "notices", "tournaments"),
    presence: features.matches.presence,
  });
  const view = ["matches", "clock"] as const;
  const match = [...view, "talk", "streams", "reviews", "inbox"] as const;
  const naming = ["accounts", "names"] as const;
  const account = [...naming, "accountData", "codes", "sessions", "ladder", "mailer", "settings", "blocks"] as const;

  const app = createApp(guard, handleErrors(only("log", "clock", "accounts", "health")), [
    accountRoutes(guard, only(...account, "streams", "pages")),
    adminRoutes(guard, features.adminSessions, {
      ...only("admin", "accounts", "reports", "sanctions", "history", "ladder"),
      ...only("mailer", "site", "settings", "clock", "version", "screenNames"),
    }),
    apiRoutes(guard, {
      ...only(...view, "botAccounts", "notices", "health", "pages", "settings"),
      ...only("rooms", "tournaments", "names", "runs", "waiting"),
    }),
    assetRoutes(guard, assets),
    botRoutes(guard, only(...match, "botMatches", "quickMatch")),
    challengeRoutes(guard, only(...naming, "hunts")),
    codeRoutes(guard, only(...account, "push", "clock")),
    commandRoutes(guard, only(...match, "blocks")),
    dailyRoutes(guard, only("hunts", "accounts")),
    developerRoutes(guard, only("botAccounts", "accountData", "names", "startersFolder")),
    offlineRoutes(guard, assets),
    friendRoutes(guard, only(...view, "history", "friends", "invitations", "push", "needsCookieWarning", "settings")),
    guideRoutes(guard, settings),
    healthRoutes(guard, features.health),
    homeRoutes(guard, only(...view, "history", "live", "quickMatch", "hunts", "voyage", "inbox", "settings")),
    huntReviewRoutes(guard, only("hunts", "reviews")),
    inboxRoutes(guard, only("inbox", "clock")),
    listRoutes(guard, only(...view, "history", "live", "streams", "hunts")),
    matchRoutes(guard, only(...match, "tournaments"), mayReview),
    medalRoutes(guard, features.medals),
    metricRoutes(guard, only("metrics", "health", "admin", "clock", "settings")),
    preferenceRoutes(guard, features.push),
    previewRoutes(guard, only("matches", "renderCache", "encoder")),
    privacyRoutes(guard, features.site, settings),
    profileRoutes(guard, only("profiles", "friends", "blocks")),
    pushRoutes(guard, features.push),
    rangeRoutes(guard, features.standings, renderCache),
    ratingRoutes(guard, features.ladder),
    recordRoutes(guard, only(...view)),
    reportRoutes(guard, only("accounts", "matches", "reports", "blocks", "notices")),
    reviewRoutes(guard, only(...view, "reviews", "tournaments", "renderCache", "mayReview")),
    roomRoutes(guard, only(...view, ...naming, "rooms", "needsCookieWarning", "tournaments")),
    shopRoutes(guard, only("wallet", "shop", "accounts")),
    talkRoutes(guard, only(...match)),
    createTournamentRoutes(guard, only("tournaments", "names", "settings", "clock")),
    tournamentRoutes(guard, only(...naming, "tournaments")),
    hostRoutes(guard, only(...naming, "tournaments")),
    bannerRoutes(guard, features.tournaments),
    onwardRoutes(guard, only(...view, "tournaments")),
    trainingRoutes(guard, features.training),
    voyageRoutes(guard, features.voyage),
  ]);
  return { app, rates, pages, waiting };
}
