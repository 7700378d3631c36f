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

/**
 * Refuses a body that is too large. It returns a promise only for a body of unknown length, which has to be read.
 * Hono's own limit is used only in that case, since it wraps every body in a web stream.
 */
export function limitBody(c: WebContext, maxSize = MOST_BODY_BYTES): Promise<unknown> | undefined {
  const { headers } = c.env.incoming;
  if (headers["transfer-encoding"] !== undefined)
    return bodyLimit({ maxSize, onError: refuse })(c, async () => {}).catch(refuseUnread);
  return Number(headers["content-length"]) > maxSize ? refuse() : undefined;
}
