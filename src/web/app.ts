import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { isUnreachable } from "../platform/database.ts";
import { ProblemError, showProblem } from "./answers.tsx";
import { compressPages } from "./middleware/compress.ts";
import { safeHeaders } from "./middleware/headers.ts";
import { sameOrigin } from "./middleware/origin.ts";
import { pageContext } from "./middleware/page.ts";
import { purse } from "./middleware/purse.ts";
import { session } from "./middleware/session.ts";
import type { PlayerServices } from "./player-services.ts";
import { accountRoutes } from "./routes/account.ts";
import { assetRoutes } from "./routes/assets.ts";
import { botRoutes } from "./routes/bots.ts";
import { codeRoutes } from "./routes/codes.ts";
import { commandRoutes } from "./routes/commands.ts";
import { deviceRoutes } from "./routes/device.tsx";
import { guideRoutes } from "./routes/guide.tsx";
import { homeRoutes } from "./routes/home.tsx";
import { huntRoutes } from "./routes/hunts.tsx";
import { listRoutes } from "./routes/lists.tsx";
import { matchRoutes } from "./routes/matches.ts";
import { replayRoutes } from "./routes/replay.tsx";
import { reviewRoutes } from "./routes/review.tsx";
import { roomRoutes } from "./routes/rooms.tsx";
import { shopRoutes } from "./routes/shop.tsx";
import { themeRoutes } from "./routes/theme.ts";
import type { Env } from "./services.ts";

const MOST_BODY_BYTES = 8192;

export function createApp(services: PlayerServices): Hono<Env> {
  const app = new Hono<Env>({ strict: false })
    .use(safeHeaders(), pageContext(services.assets))
    .route("/assets", assetRoutes(services.assets))
    .use(compressPages())
    .route("/", deviceRoutes(services.assets))
    .route("/", guideRoutes(services))
    .use(
      sameOrigin(services.settings),
      bodyLimit({ maxSize: MOST_BODY_BYTES, onError: (c) => showProblem(c, "too-large") }),
      session(services.sessions),
      purse(services.wallet),
    )
    .route("/", homeRoutes(services))
    .route("/", listRoutes(services))
    .route("/", roomRoutes(services))
    .route("/", botRoutes(services))
    .route("/", themeRoutes())
    .route("/", codeRoutes(services))
    .route("/account", accountRoutes(services))
    .route("/shop", shopRoutes(services))
    .route("/m", matchRoutes(services))
    .route("/m", commandRoutes(services))
    .route("/", replayRoutes(services))
    .route("/", reviewRoutes(services))
    .route("/", huntRoutes(services))
    .notFound((c) => showProblem(c, "not-found"))
    .onError((err, c) => {
      if (err instanceof ProblemError) return showProblem(c, err.problem);
      services.log.error({ err, method: c.req.method }, "A request failed");
      return showProblem(c, isUnreachable(err) ? "unavailable" : "fault");
    });

  // A refused form leaves the browser at its address, which a restored tab then asks for.
  for (const { path } of app.routes.filter(({ method }) => method === "POST")) {
    app.get(path, (c) => c.redirect(new URL(c.req.url).pathname.replace(/\/[^/]+\/?$/, "") || "/", 303));
  }
  return app;
}
