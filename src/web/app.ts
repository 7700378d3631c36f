import { type ErrorHandler, Hono } from "hono";
import type { Env, WebContext } from "./http/context.ts";
import type { Guards } from "./http/guards.ts";
import { showProblem } from "./http/responses.tsx";

/** Joins the features' routes. Each route has its own guard, so their order decides nothing. */
export function createApp(guard: Guards, onError: ErrorHandler<Env>, features: readonly Hono<Env>[]): Hono<Env> {
  const app = new Hono<Env>({ strict: false });
  for (const routes of features) app.route("/", routes);

  // After a refused form the browser shows the form's URL, and a restored tab requests that URL with a GET.
  const forms = app.routes.filter(({ method }) => method === "POST").map(({ path }) => path);
  for (const path of new Set(forms)) app.get(path, guard.page(), goToPageAbove);

  return app.get("*", guard.page(), notFound).all("*", guard.form(), notFound).notFound(notFound).onError(onError);
}

function goToPageAbove(c: WebContext): Response {
  return c.redirect(new URL(c.req.url).pathname.replace(/\/[^/]+\/?$/, "") || "/", 303);
}

function notFound(c: WebContext): Response | Promise<Response> {
  return showProblem(c, "not-found");
}
