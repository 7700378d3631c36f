import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type Problem, ProblemPage } from "../../../views/layout/problem-page.tsx";
import { noticeUpdate } from "../../../views/matches/update.tsx";
import type { WebContext } from "./context.ts";
import { requestHeader } from "./request-header.ts";

const STATUSES: Readonly<Record<Problem, ContentfulStatusCode>> = {
  "bad-form": 400,
  "foreign-origin": 403,
  "signed-out": 403,
  "cookies-needed": 403,
  suspended: 403,
  "not-found": 404,
  "no-such-match": 404,
  "no-such-item": 404,
  "no-such-player": 404,
  "no-such-puzzle": 404,
  "island-locked": 409,
  "no-such-friend": 404,
  "no-such-tournament": 404,
  "too-many-daily": 409,
  "room-expired": 410,
  "room-cancelled": 410,
  "too-large": 413,
  "variant-fires-once": 422,
  "salvo-fires-once": 422,
  "duel-fires-once": 422,
  "too-many-requests": 429,
  "too-many-actions": 429,
  "too-many-reviews": 429,
  "too-many-drawings": 429,
  "too-many-downloads": 429,
  "too-many-reports": 429,
  "too-many-rooms": 429,
  "too-many-guests": 429,
  "too-many-streams": 429,
  fault: 500,
  unavailable: 503,
  draining: 503,
};

/** Throw this anywhere in a request to respond with the problem's error page. */
export class ProblemError extends Error {
  constructor(
    readonly problem: Problem,
    /** How long until it is worth asking again. */
    readonly waitMs?: number,
  ) {
    super(problem);
  }
}

export function isHtmx(c: WebContext): boolean {
  return requestHeader(c, "hx-request") === "true";
}

/** Whether a browser is loading a page to show it, as opposed to a script or a program asking. */
export function isNavigation(c: WebContext): boolean {
  return !isHtmx(c) && (requestHeader(c, "accept")?.startsWith("text/html") ?? false);
}

export function showProblem(c: WebContext, problem: Problem, waitMs?: number): Response | Promise<Response> {
  const { page } = c.var;
  const { title, detail } = page.t.problems[problem];
  const status = STATUSES[problem];
  const seconds = waitMs === undefined ? undefined : Math.ceil(waitMs / 1000);
  if (seconds) c.header("Retry-After", String(seconds));
  const words = seconds ? `${detail} ${page.t.problems.retryIn(seconds)}` : detail;
  if (c.req.path.startsWith("/api/"))
    return c.json({ error: problem, message: page.t.problems.notice(title, words) }, status);
  if (isHtmx(c)) return c.html(noticeUpdate(page.t.problems.notice(title, words)), status);
  return c.html(<ProblemPage page={page} problem={problem} title={title} detail={words} />, status);
}

/** Sends the browser to another page, whether or not htmx made the request. */
export function goTo(c: WebContext, path: string): Response {
  return isHtmx(c) ? c.body(null, 204, { "HX-Redirect": path }) : c.redirect(path, 303);
}
