import type { MiddlewareHandler } from "hono";
import { withoutPunctuation } from "../../../engine/notation/typed-text.ts";
import type { Env } from "../context.ts";

/** Chat apps take a sentence's punctuation into a link. An address that is not found is tried again without it. */
export function trimLinks(): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    if (c.res.status !== 404 || c.req.method === "POST") return;
    const { path } = c.req;
    const trimmed = withoutPunctuation(path);
    // Two leading slashes would name another site.
    if (trimmed === path || trimmed.startsWith("//")) return;
    c.res = c.redirect(encodeURI(trimmed) + new URL(c.req.url).search, 302);
  };
}
