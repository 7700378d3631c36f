import { Hono } from "hono";
import type { Health } from "../../features/maintenance/index.ts";
import type { Env } from "../http/context.ts";

/** For a proxy or a monitor. It comes before limits and sessions, so that only the database can fail it. */
export function healthRoutes(health: Health): Hono<Env> {
  return new Hono<Env>().get("/healthz", async (c) =>
    (await health.isDatabaseUp()) ? c.text("ok\n") : c.text("database unreachable\n", 503),
  );
}
