import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Env } from "../context.ts";
import { ProblemError } from "../responses.tsx";
import { MOST_BODY_BYTES } from "./figures.ts";

function refuse(): never {
  throw new ProblemError("too-large");
}

// A body that breaks off fails with ECONNRESET, which would be taken for the database's.
function refuseUnread(error: unknown): never {
  throw error instanceof ProblemError ? error : new ProblemError("bad-form");
}

/** Hono's own limit wraps every body in a web stream, so it is kept for one whose length is not given. */
export function limitBodies(): MiddlewareHandler<Env> {
  const whileReading = bodyLimit({ maxSize: MOST_BODY_BYTES, onError: refuse });
  return (c, next) => {
    const { headers } = c.env.incoming;
    if (headers["transfer-encoding"] !== undefined) return whileReading(c, next).catch(refuseUnread);
    return Number(headers["content-length"]) > MOST_BODY_BYTES ? refuse() : next();
  };
}
