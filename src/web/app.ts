import { Hono, type MiddlewareHandler } from "hono";
import { codeRoutes } from "./accounts/code-routes.ts";
import { cookieCheck } from "./accounts/cookie-check.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { session } from "./accounts/session.ts";
import { assetRoutes } from "./assets/routes.ts";
import { guideRoutes } from "./guide/routes.tsx";
import { homeRoutes } from "./home/routes.tsx";
import type { Env, WebContext } from "./http/context.ts";
import { handleErrors } from "./http/errors.ts";
import { limitBodies } from "./http/limits/sizes.ts";
import { compressPages } from "./http/middleware/compress.ts";
import { safeHeaders } from "./http/middleware/headers.ts";
import { sameOrigin } from "./http/middleware/origin.ts";
import { pageContext } from "./http/middleware/page.ts";
import { queuePages } from "./http/middleware/queue-pages.ts";
import { trimLinks } from "./http/middleware/trim-links.ts";
import { showProblem } from "./http/responses.tsx";
import { challengeRoutes } from "./hunts/challenge-routes.tsx";
import { dailyRoutes } from "./hunts/daily-routes.ts";
import { listRoutes } from "./lists/routes.tsx";
import { botRoutes } from "./lobby/bot-routes.ts";
import { noteDepartures } from "./lobby/departures.ts";
import { roomRoutes } from "./lobby/room-routes.tsx";
import { healthRoutes } from "./maintenance/health-routes.ts";
import { metricRoutes } from "./maintenance/metric-routes.ts";
import { commandRoutes } from "./matches/command-routes.ts";
import { matchRoutes } from "./matches/routes.ts";
import { deviceRoutes } from "./offline/routes.tsx";
import type { PlayerServices } from "./player-services.ts";
import { preferenceRoutes } from "./preferences/routes.ts";
import { previewRoutes } from "./previews/routes.ts";
import { ratingRoutes } from "./ratings/routes.tsx";
import { replayRoutes } from "./replays/routes.tsx";
import { reviewRoutes } from "./reviews/routes.tsx";
import { balance } from "./shop/balance.ts";
import { shopRoutes } from "./shop/routes.tsx";
import { talkRoutes } from "./talk/routes.ts";

/** Runs a check ahead of a middleware. As a layer of its own it would cost every request a promise. */
function checked(check: (c: WebContext) => void, middleware: MiddlewareHandler<Env>): MiddlewareHandler<Env> {
  return (c, next) => {
    check(c);
    return middleware(c, next);
  };
}

export function createApp(services: PlayerServices): Hono<Env> {
  const { rates } = services;
  const app = new Hono<Env>({ strict: false })
    .use(safeHeaders(), pageContext(services.assets))
    .route("/assets", assetRoutes(services.assets))
    .route("/", healthRoutes(services.health))
    .route("/", metricRoutes(services))
    .use(checked(rates.client, compressPages()), sameOrigin(services.settings), trimLinks(), queuePages(services))
    .route("/", deviceRoutes(services.assets))
    .route("/", guideRoutes(services))
    .use(
      checked(services.health.refuseIfDown, limitBodies()),
      session(services.sessions),
      checked(rates.player, balance(services.wallet)),
      cookieCheck(services),
      noteDepartures(services.matches.presence),
    )
    .route("/", homeRoutes(services))
    .route("/", listRoutes(services))
    .route("/", ratingRoutes(services))
    .route("/", roomRoutes(services))
    .route("/", botRoutes(services))
    .route("/", preferenceRoutes())
    .route("/", codeRoutes(services))
    .route("/account", accountRoutes(services))
    .route("/shop", shopRoutes(services))
    .route("/m", matchRoutes(services))
    .route("/m", commandRoutes(services))
    .route("/m", talkRoutes(services))
    .route("/", previewRoutes(services))
    .route("/", replayRoutes(services))
    .route("/", reviewRoutes(services))
    .route("/", dailyRoutes(services))
    .route("/", challengeRoutes(services))
    .notFound((c) => showProblem(c, "not-found"))
    .onError(handleErrors(services));

  // A refused form leaves the browser at its address, which a restored tab then asks for.
  for (const { path } of app.routes.filter(({ method }) => method === "POST")) {
    app.get(path, (c) => c.redirect(new URL(c.req.url).pathname.replace(/\/[^/]+\/?$/, "") || "/", 303));
  }
  return app;
}
