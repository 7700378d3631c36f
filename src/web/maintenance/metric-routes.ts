import { Hono } from "hono";
import type { Health } from "../../features/maintenance/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { Metrics } from "./metrics.ts";

interface Parts {
  /** Unset unless the operator has turned metrics on. */
  readonly metrics: Metrics | undefined;
  readonly health: Health;
  readonly settings: Settings;
}

/** Serves the metrics to Prometheus. */
export function metricRoutes(guard: Guards, { metrics, health, settings: { metricsToken } }: Parts): Hono<Env> {
  const routes = new Hono<Env>();
  if (!metrics) return routes;
  // Hashes are compared, so that the time of the comparison reveals nothing about the token.
  const wanted = metricsToken && hashOf(`Bearer ${metricsToken}`);
  return routes.get("/metrics", guard.monitor(), async (c) => {
    if (wanted && hashOf(c.req.header("Authorization") ?? "") !== wanted)
      return c.body(null, 401, { "WWW-Authenticate": "Bearer" });
    const text = await metrics.text(await health.isDatabaseUp());
    return c.body(text, 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" });
  });
}
