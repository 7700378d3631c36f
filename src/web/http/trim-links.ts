import { withoutPunctuation } from "../../engine/notation/typed-text.ts";
import type { WebContext } from "./context.ts";

/** Chat apps include a sentence's punctuation in a link, so a path that was not found is redirected without it. */
export function redirectToTrimmedLink(c: WebContext): Response | undefined {
  if (c.res.status !== 404) return undefined;
  const { path } = c.req;
  const trimmed = withoutPunctuation(path);
  // Two leading slashes would name another site.
  if (trimmed === path || trimmed.startsWith("//")) return undefined;
  return c.redirect(encodeURI(trimmed) + new URL(c.req.url).search, 302);
}
