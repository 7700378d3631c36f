import { setCookie } from "hono/cookie";
import { parse } from "hono/utils/cookie";
import type { CookieName } from "../../../views/privacy/cookies.ts";
import type { WebContext } from "./context.ts";

/** Reads Node's own header, since `getCookie` would first copy every header of the request. */
export function readCookie(c: WebContext, name: string): string | undefined {
  const { cookie } = c.env.incoming.headers;
  return cookie?.includes(name) ? parse(cookie, name)[name] : undefined;
}

// Cookies that hold a token. On HTTPS the prefix keeps a sibling site from planting one.

type TokenCookie = Extract<CookieName, `flotilla${string}`>;

function isSecure(c: WebContext): boolean {
  return c.get("origin").startsWith("https:");
}

function fullName(c: WebContext, name: TokenCookie): string {
  return isSecure(c) ? `__Host-${name}` : name;
}

export function readToken(c: WebContext, name: TokenCookie): string | undefined {
  return readCookie(c, fullName(c, name)) || undefined;
}

export function writeToken(c: WebContext, name: TokenCookie, token: string, seconds: number): void {
  setCookie(c, fullName(c, name), token, {
    httpOnly: true,
    sameSite: "Lax",
    secure: isSecure(c),
    path: "/",
    maxAge: seconds,
  });
}

export function clearToken(c: WebContext, name: TokenCookie): void {
  writeToken(c, name, "", 0);
}
