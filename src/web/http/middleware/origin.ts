import type { MiddlewareHandler } from "hono";
import { isLoopback } from "../../../../views/ui/loopback.ts";
import type { Settings } from "../../../platform/config/settings.ts";
import type { Env, WebContext } from "../context.ts";
import { ProblemError } from "../responses.tsx";

/** Works out this site's origin, and refuses every request but a GET that comes from another. */
export function sameOrigin({ publicUrl, trustProxy }: Settings): MiddlewareHandler<Env> {
  return (c, next) => {
    const requested = requestedOrigin(c, trustProxy);
    c.set("origin", publicUrl ?? requested.origin);
    const reads = c.req.method === "GET" || c.req.method === "HEAD";
    if (!reads && !isFromHere(c, requested, publicUrl)) throw new ProblemError("foreign-origin");
    return next();
  };
}

function requestedOrigin(c: WebContext, trustProxy: boolean): URL {
  const direct = new URL(c.req.url);
  if (!trustProxy) return direct;
  const forwarded = (name: string): string | undefined => c.req.header(name)?.split(",")[0]?.trim();
  const scheme = forwarded("X-Forwarded-Proto") === "https" ? "https" : "http";
  return URL.parse(`${scheme}://${forwarded("X-Forwarded-Host") ?? direct.host}`) ?? direct;
}

function isFromHere(c: WebContext, requested: URL, publicUrl: string | undefined): boolean {
  const origin = c.req.header("Origin");
  // Under a proxy's "Referrer-Policy: no-referrer" our own forms say "null". So do other sites' frames, but no page
  // can choose what the browser says in Sec-Fetch-Site.
  if (origin === undefined || origin === "null") return c.req.header("Sec-Fetch-Site") === "same-origin";
  // On an https site the cookie is Secure, which a browser keeps over plain HTTP from this machine only.
  if (publicUrl?.startsWith("https:") && origin.startsWith("http:") && !isLoopback(origin)) return false;
  // A proxy that ends HTTPS makes an https page's request look like http, but never the other way round.
  return [publicUrl, requested.origin, `https://${requested.host}`].includes(origin);
}
