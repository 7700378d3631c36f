import type { WebContext } from "./context.ts";
import { requestHeader } from "./request-header.ts";

/**
 * Tells a page from an earlier release to reload, because morphing its board into today's crashes Chromium's tab.
 * Such a page's id starts with "0.", and today's starts with a 2. A program sends no Referer, and is answered as usual.
 */
export function refreshIfOutdated(c: WebContext): Response | undefined {
  const isOutdated = requestHeader(c, "flotilla-page")?.startsWith("0.") && requestHeader(c, "referer");
  return isOutdated ? c.body(null, 204, { "HX-Refresh": "true" }) : undefined;
}
