import type { AccountData } from "../../features/account-data/index.ts";
import type { Guests } from "../../features/accounts/index.ts";
import type { WebContext } from "../http/context.ts";
import { showProblem } from "../http/responses.tsx";

const FIELD = "cookie-check";

interface Parts {
  readonly guests: Guests;
  readonly accountData: AccountData;
}

/** Finds out whether a new guest's browser keeps cookies, by naming their session in the redirect after the form. */
export function askCookieCheck(c: WebContext): void {
  const sessionHash = c.get("newSessionHash");
  const location = sessionHash && c.res.headers.get("Location");
  if (location) c.res.headers.set("Location", withField(location, sessionHash));
}

/**
 * Handles the redirect that `askCookieCheck` marked, and ignores other requests. If it comes with no cookie, nobody can
 * play as that guest, so their seats are freed and they are removed.
 */
export async function respondToCookieCheck(
  c: WebContext,
  { guests, accountData }: Parts,
): Promise<Response | undefined> {
  const sessionHash = c.req.method === "GET" ? c.req.query(FIELD) : undefined;
  if (!sessionHash) return undefined;
  if (c.var.player) return c.redirect(withField(c.req.url, undefined), 303);
  const guest = await guests.justSignedIn(sessionHash);
  if (guest) await accountData.erase(guest, "unseat");
  return showProblem(c, "cookies-needed");
}

function withField(address: string, value: string | undefined): string {
  const url = new URL(address, "http://localhost");
  if (value === undefined) url.searchParams.delete(FIELD);
  else url.searchParams.set(FIELD, value);
  // Two leading slashes would name another site.
  return url.pathname.replace(/^\/+/, "/") + url.search + url.hash;
}
