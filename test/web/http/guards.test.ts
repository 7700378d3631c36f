import { Hono } from "hono";
import type { RouterRoute } from "hono/types";
import { expect, test, vi } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { battle } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

/** The handlers that do not come straight after a guard that is declared on their own route and fits its method. */
function unguarded(routes: RouterRoute[]) {
  return routes
    .filter(({ handler, method, path }, index) => {
      if (handler.guards) return false;
      const before = routes[index - 1];
      const fitting = method === "GET" ? "GET" : "POST";
      return before?.handler.guards !== fitting || before.method !== method || before.path !== path;
    })
    .map(({ method, path }) => `${method} ${path}`);
}

test("every route declares a guard, and no other middleware runs", async () => {
  const { app } = (await startSite(await empty(), { env: { METRICS: "on" } })).services();
  expect(app.routes.map(({ path }) => path)).toEqual(expect.arrayContaining(["/", "/m/:id/shots", "/metrics"]));
  expect(unguarded(app.routes)).toEqual([]);
});

test("that check finds a route with no guard, one with the wrong guard, and a middleware", async () => {
  const { app } = (await startSite(await empty())).services();
  const pageGuard = app.routes.find(({ path }) => path === "/").handler;
  const answer = (c) => c.text("");
  const wrong = new Hono()
    .get("/right", pageGuard, answer)
    .get("/none", answer)
    .post("/form", pageGuard, answer)
    .use("/m/*", (_, next) => next());
  expect(unguarded(wrong.routes)).toEqual(["GET /none", "POST /form", "ALL /m/*"]);
});

test("a shot from htmx looks up neither the session nor the balance", async () => {
  const site = await startSite(await empty());
  const { first } = await battle(site);
  await first.reload();
  const { sessions, wallet } = site.services();
  const lookups = [vi.spyOn(sessions, "resume"), vi.spyOn(wallet, "balance")];
  expect((await first.pressWithHtmx("E5")).status).toBe(200);
  expect(lookups.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
  await first.request("/");
  expect(lookups.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});
