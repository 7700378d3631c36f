import { Hono } from "hono";
import type { Env, Services } from "../services.ts";

export function replayRoutes(_services: Services): Hono<Env> {
  return new Hono<Env>();
}
