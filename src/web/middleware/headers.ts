import type { MiddlewareHandler } from "hono";
import type { Env } from "../services.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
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
export function safeHeaders(): MiddlewareHandler<Env> {
  return (c, next) => {
    c.env.outgoing.setHeaders(HEADERS);
    return next();
  };
}
