import { getCookie, setCookie } from "hono/cookie";
import type { WebContext } from "./context.ts";

// Cookies that hold a token. On HTTPS the prefix keeps a sibling site from planting one.

type TokenCookie = "flotilla" | "flotilla-code";

function isSecure(c: WebContext): boolean {
  return c.get("origin").startsWith("https:");
}

function fullName(c: WebContext, name: TokenCookie): string {
  return isSecure(c) ? `__Host-${name}` : name;
}

export function readToken(c: WebContext, name: TokenCookie): string | undefined {
  return getCookie(c, fullName(c, name)) || undefined;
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
