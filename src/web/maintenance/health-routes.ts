import { Hono } from "hono";
import type { Health } from "../../features/maintenance/index.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";

/** The health check for a proxy or a monitor. It fails only when the database does. */
export function healthRoutes(guard: Guards, health: Health): Hono<Env> {
  return new Hono<Env>().get("/healthz", guard.monitor(), async (c) =>
    (await health.isDatabaseUp()) ? c.text("ok\n") : c.text("database unreachable\n", 503),
  );
}
