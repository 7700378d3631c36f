import { Hono } from "hono";
import type { Env, Services } from "../services.ts";

export function reviewRoutes(_services: Services): Hono<Env> {
  return new Hono<Env>();
}
