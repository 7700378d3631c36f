import { Hono } from "hono";
import type { Runs } from "../../features/range/index.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { descriptionAt } from "./description.ts";
import { apiError } from "./errors.ts";
import { apiGuards, type GuardParts } from "./guards.ts";
import { serveMatches } from "./match-routes.ts";
import { API_PATH } from "./operations.ts";
import { serveRuns } from "./run-routes.ts";
import { type SeatingParts, serveSeating } from "./seating-routes.ts";
import { operationServer } from "./serving.ts";

function noSuchRoute(): never {
  throw apiError(404, "no-such-route", "The API has nothing for that method and path. See /developers/api.");
}

export function apiRoutes(guard: Guards, parts: GuardParts & SeatingParts & { readonly runs: Runs }): Hono<Env> {
  const api = apiGuards(guard, parts);
  const routes = new Hono<Env>();
  const serve = operationServer(routes, api, parts);
  serveMatches(serve, parts);
  serveSeating(serve, parts);
  serveRuns(serve, parts.runs);
  return routes
    .get(`${API_PATH}/openapi.json`, api.open("GET"), (c) => c.json(descriptionAt(c.var.origin)))
    .get("/api/*", api.open("GET"), noSuchRoute)
    .all("/api/*", api.open("POST"), noSuchRoute);
}
