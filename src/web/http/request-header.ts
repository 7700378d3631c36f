import type { WebContext } from "./context.ts";

/** Reads a header from Node's own request, since `c.req.header` would first copy them all. */
export function requestHeader(c: WebContext, name: Lowercase<string>): string | undefined {
  return c.env.incoming.headers[name]?.toString();
}
