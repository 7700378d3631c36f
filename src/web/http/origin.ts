import { isLoopback } from "../../../views/ui/loopback.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { WebContext } from "./context.ts";
import { requestHeader } from "./request-header.ts";
import { ProblemError } from "./responses.tsx";

/** Returns a check that works out this site's origin, and refuses a cross-origin request unless it is a GET or HEAD. */
export function originCheck({ publicUrl, trustProxy }: Settings): (c: WebContext, usesCookies?: boolean) => void {
  // Nearly every request names the same host as the one before, so only a change is parsed.
  let last: { readonly text: string; readonly url: URL | null } | undefined;
  return (c, usesCookies = true) => {
    const text = requestedOrigin(c, trustProxy);
    if (last?.text !== text) last = { text, url: URL.parse(text) };
    const requested = last.url ?? new URL(c.req.url);
    c.set("origin", publicUrl ?? requested.origin);
    const reads = c.req.method === "GET" || c.req.method === "HEAD";
    if (!reads && usesCookies && !isFromHere(c, requested, publicUrl)) throw new ProblemError("foreign-origin");
  };
}

function requestedOrigin(c: WebContext, trustProxy: boolean): string {
  const { url } = c.req;
  const hostStart = url.indexOf("//") + 2;
  const hostEnd = url.indexOf("/", hostStart);
  if (!trustProxy) return url.slice(0, hostEnd);
  const scheme = firstEntry(requestHeader(c, "x-forwarded-proto")) === "https" ? "https" : "http";
  return `${scheme}://${firstEntry(requestHeader(c, "x-forwarded-host")) ?? url.slice(hostStart, hostEnd)}`;
}

function firstEntry(list: string | undefined): string | undefined {
  return list?.split(",", 1)[0]?.trim();
}

function isFromHere(c: WebContext, requested: URL, publicUrl: string | undefined): boolean {
  const origin = requestHeader(c, "origin");
  // Under a proxy's "Referrer-Policy: no-referrer" our own forms say "null". So do other sites' frames, but no page
  // can choose what the browser says in Sec-Fetch-Site.
  if (origin === undefined || origin === "null") return requestHeader(c, "sec-fetch-site") === "same-origin";
  // On an https site the cookie is Secure, which a browser keeps over plain HTTP from this machine only.
  if (publicUrl?.startsWith("https:") && origin.startsWith("http:") && !isLoopback(origin)) return false;
  // A proxy that ends HTTPS makes an https page's request look like http, but never the other way round.
  return origin === publicUrl || origin === requested.origin || origin === `https://${requested.host}`;
}
