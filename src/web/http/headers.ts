import type { WebContext } from "./context.ts";

const POLICY = [
  // With 'none', Firefox refuses a sprite file. Each kind of resource that runs code has its own directive below.
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self'",
  "object-src 'none'",
  // The stylesheet carries the small pictures of marks and portraits.
  "img-src 'self' data:",
  "frame-src 'none'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = new Map([
  ["Content-Security-Policy", POLICY],
  ["X-Content-Type-Options", "nosniff"],
  // With no-referrer, browsers would send our own forms with "Origin: null".
  ["Referrer-Policy", "same-origin"],
  // Nearly every response is private to one player. Assets override this.
  ["Cache-Control", "no-store"],
]);

/** Sets the headers on Node's own response, which streams write to directly. */
export function setCommonHeaders(c: WebContext): void {
  c.env.outgoing.setHeaders(HEADERS);
  // No cache stores the response to a POST, so a shot can skip this header.
  if (c.req.method !== "POST") c.env.outgoing.setHeader("Vary", "Accept-Language, Accept-Encoding, Cookie");
}
