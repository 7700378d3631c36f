import { Hono } from "hono";
import type { Env, Services } from "../services.ts";

export function huntRoutes(_services: Services): Hono<Env> {
  return new Hono<Env>();
}
