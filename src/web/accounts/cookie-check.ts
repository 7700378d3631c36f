import type { MiddlewareHandler } from "hono";
import type { Env, WebContext } from "../http/context.ts";
import { showProblem } from "../http/responses.tsx";
import type { PlayerServices } from "../player-services.ts";

const FIELD = "cookie-check";

/**
 * Finds out whether a new guest's browser keeps cookies. The redirect after their first press names their session.
 * If it comes back with no cookie, nobody can play as that guest, so their seats are freed and they are removed.
 */
export function cookieCheck({ guests, accountData }: PlayerServices): MiddlewareHandler<Env> {
  async function respondToCheck(c: WebContext, sessionHash: string): Promise<Response> {
    if (c.var.player) return c.redirect(withField(c.req.url, undefined), 303);
    const guest = await guests.justSignedIn(sessionHash);
    if (guest) await accountData.erase(guest, "unseat");
    return showProblem(c, "cookies-needed");
  }

  return async (c, next) => {
    const asked = c.req.method === "GET" ? c.req.query(FIELD) : undefined;
    if (asked) return respondToCheck(c, asked);
    await next();
    const { newSessionHash } = c.var;
    const location = newSessionHash && c.res.headers.get("Location");
    if (location) c.res.headers.set("Location", withField(location, newSessionHash));
  };
}

function withField(address: string, value: string | undefined): string {
  const url = new URL(address, "http://localhost");
  if (value === undefined) url.searchParams.delete(FIELD);
  else url.searchParams.set(FIELD, value);
  // Two leading slashes would name another site.
  return url.pathname.replace(/^\/+/, "/") + url.search + url.hash;
}
