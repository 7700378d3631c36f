import { bodyLimit } from "hono/body-limit";
import type { WebContext } from "../context.ts";
import { ProblemError } from "../responses.tsx";
import { MOST_BODY_BYTES } from "./figures.ts";

function refuse(): never {
  throw new ProblemError("too-large");
}

// A body that breaks off fails with ECONNRESET, which would be mistaken for a lost database connection.
function refuseUnread(error: unknown): never {
  throw error instanceof ProblemError ? error : new ProblemError("bad-form");
}

const limitWhileReading = bodyLimit({ maxSize: MOST_BODY_BYTES, onError: refuse });

/**
 * Refuses a body that is too large. It returns a promise only for a body of unknown length, which has to be read.
 * Hono's own limit is used only in that case, since it wraps every body in a web stream.
 */
export function limitBody(c: WebContext): Promise<unknown> | undefined {
  const { headers } = c.env.incoming;
  if (headers["transfer-encoding"] !== undefined) return limitWhileReading(c, async () => {}).catch(refuseUnread);
  return Number(headers["content-length"]) > MOST_BODY_BYTES ? refuse() : undefined;
}
