import type { WebContext } from "./context.ts";

/** A header by its name in lower case. It reads Node's own, since `c.req.header` would first copy them all. */
export function requestHeader(c: WebContext, name: Lowercase<string>): string | undefined {
  return c.env.incoming.headers[name]?.toString();
}
