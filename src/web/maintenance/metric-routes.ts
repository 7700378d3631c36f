import { Hono } from "hono";
import type { Activity, Admin } from "../../features/admin/index.ts";
import type { Health } from "../../features/maintenance/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { createMemo } from "../../platform/memo.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { Metrics } from "./metrics.ts";

/** This route has no rate limit, so its counts are cached. */
const COUNTS_LAST_MS = 2000;

interface Parts {
  /** Unset unless the operator has turned metrics on. */
  readonly metrics: Metrics | undefined;
  readonly health: Health;
  readonly admin: Admin;
  readonly clock: Clock;
  readonly settings: Settings;
}

/** Serves the metrics to Prometheus. */
export function metricRoutes(
  guard: Guards,
  { metrics, health, admin, clock, settings: { metricsToken } }: Parts,
): Hono<Env> {
  const routes = new Hono<Env>();
  if (!metrics) return routes;
  // Hashes are compared, so that the time of the comparison reveals nothing about the token.
  const wanted = metricsToken && hashOf(`Bearer ${metricsToken}`);
  const counted = createMemo<Promise<Activity | undefined>>(clock, COUNTS_LAST_MS);
  return routes.get("/metrics", guard.monitor(), async (c) => {
    if (wanted && hashOf(c.req.header("Authorization") ?? "") !== wanted)
      return c.body(null, 401, { "WWW-Authenticate": "Bearer" });
    const isUp = await health.isDatabaseUp();
    if (isUp && !counted.get("today"))
      counted.set(
        "today",
        admin.activity(1).catch(() => undefined),
      );
    const text = await metrics.text(isUp, isUp ? await counted.get("today") : undefined);
    return c.body(text, 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" });
  });
}
