import type { WebContext } from "./context.ts";

const POLICY = [
  // Not 'none', under which Firefox refuses a sprite file. Each kind that runs code is named by itself.
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self'",
  "object-src 'none'",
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
  // Nearly every answer is one player's own. Assets say otherwise for themselves.
  ["Cache-Control", "no-store"],
]);

/** Sets them on Node's own response, which streams write to directly. */
export function setCommonHeaders(c: WebContext): void {
  c.env.outgoing.setHeaders(HEADERS);
  // No cache keeps the answer to a POST, so a shot is spared this header.
  if (c.req.method !== "POST") c.env.outgoing.setHeader("Vary", "Accept-Language, Accept-Encoding, Cookie");
}
