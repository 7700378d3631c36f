import { bodyLimit } from "hono/body-limit";
import type { WebContext } from "../context.ts";
import { ProblemError } from "../responses.tsx";
import { MOST_BODY_BYTES } from "./figures.ts";

function refuse(): never {
  throw new ProblemError("too-large");
}

// A body that breaks off fails with ECONNRESET, which would be taken for the database's.
function refuseUnread(error: unknown): never {
  throw error instanceof ProblemError ? error : new ProblemError("bad-form");
}

const limitWhileReading = bodyLimit({ maxSize: MOST_BODY_BYTES, onError: refuse });

/**
 * Refuses a body that is too large. If its length is not given it has to be read, and only then is there a promise to
 * wait for. Hono's own limit is kept for that case, since it wraps every body in a web stream.
 */
export function limitBody(c: WebContext): Promise<unknown> | undefined {
  const { headers } = c.env.incoming;
  if (headers["transfer-encoding"] !== undefined) return limitWhileReading(c, async () => {}).catch(refuseUnread);
  return Number(headers["content-length"]) > MOST_BODY_BYTES ? refuse() : undefined;
}
