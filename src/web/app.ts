import { Hono, type MiddlewareHandler } from "hono";
import { showProblem } from "./answers.tsx";
import type { Env, WebContext } from "./context.ts";
import { answerFailures } from "./failures.ts";
import { limitBodies } from "./limits/sizes.ts";
import { compressPages } from "./middleware/compress.ts";
import { cookieCheck } from "./middleware/cookie-check.ts";
import { noteDepartures } from "./middleware/departures.ts";
import { safeHeaders } from "./middleware/headers.ts";
import { sameOrigin } from "./middleware/origin.ts";
import { pageContext } from "./middleware/page.ts";
import { purse } from "./middleware/purse.ts";
import { queuePages } from "./middleware/queue-pages.ts";
import { session } from "./middleware/session.ts";
import { trimLinks } from "./middleware/trim-links.ts";
import type { PlayerServices } from "./player-services.ts";
import { accountRoutes } from "./routes/account.ts";
import { assetRoutes } from "./routes/assets.ts";
import { botRoutes } from "./routes/bots.ts";
import { challengeRoutes } from "./routes/challenges.tsx";
import { codeRoutes } from "./routes/codes.ts";
import { commandRoutes } from "./routes/commands.ts";
import { dailyRoutes } from "./routes/daily.ts";
import { deviceRoutes } from "./routes/device.tsx";
import { guideRoutes } from "./routes/guide.tsx";
import { healthRoutes } from "./routes/health.ts";
import { homeRoutes } from "./routes/home.tsx";
import { listRoutes } from "./routes/lists.tsx";
import { matchRoutes } from "./routes/matches.ts";
import { metricRoutes } from "./routes/metrics.ts";
import { preferenceRoutes } from "./routes/preferences.ts";
import { previewRoutes } from "./routes/previews.ts";
import { ratingRoutes } from "./routes/ratings.tsx";
import { replayRoutes } from "./routes/replay.tsx";
import { reviewRoutes } from "./routes/review.tsx";
import { roomRoutes } from "./routes/rooms.tsx";
import { shopRoutes } from "./routes/shop.tsx";
import { talkRoutes } from "./routes/talk.ts";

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
      checked(rates.player, purse(services.wallet)),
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
    .onError(answerFailures(services));

  // A refused form leaves the browser at its address, which a restored tab then asks for.
  for (const { path } of app.routes.filter(({ method }) => method === "POST")) {
    app.get(path, (c) => c.redirect(new URL(c.req.url).pathname.replace(/\/[^/]+\/?$/, "") || "/", 303));
  }
  return app;
}
