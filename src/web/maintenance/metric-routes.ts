import { Hono } from "hono";
import { hashOf } from "../../platform/tokens.ts";
import type { Env } from "../http/context.ts";
import type { Services } from "../services.ts";

/** For Prometheus. It comes before sessions, so that it still answers while the database is away. */
export function metricRoutes({ metrics, health, settings: { metricsToken } }: Services): Hono<Env> {
  const routes = new Hono<Env>();
  if (!metrics) return routes;
  // Comparing hashes takes a time that says nothing of the token.
  const wanted = metricsToken && hashOf(`Bearer ${metricsToken}`);
  return routes.get("/metrics", async (c) => {
    if (wanted && hashOf(c.req.header("Authorization") ?? "") !== wanted)
      return c.body(null, 401, { "WWW-Authenticate": "Bearer" });
    const text = metrics.text(await health.isDatabaseUp());
    return c.body(text, 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" });
  });
}
