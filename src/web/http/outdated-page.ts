import type { WebContext } from "./context.ts";
import { requestHeader } from "./request-header.ts";

/**
 * Whether the request is from a page of an earlier release, whose id starts with "0." where today's starts with a 2.
 * A program sends no Referer, and never counts as one.
 */
export function isOutdated(c: WebContext): boolean {
  return Boolean(requestHeader(c, "flotilla-page")?.startsWith("0.") && requestHeader(c, "referer"));
}

/** An outdated page must reload, because morphing its board into today's crashes Chromium's tab. */
export function reloadPage(c: WebContext): Response {
  return c.body(null, 204, { "HX-Refresh": "true" });
}
