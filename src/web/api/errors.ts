import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { unmarked } from "../../../views/ui/literals.ts";

/** Throw this anywhere in the API to answer with an error in JSON. */
export function apiError(
  status: ContentfulStatusCode,
  error: string,
  message: string,
  headers: Readonly<Record<string, string>> = {},
): HTTPException {
  return new HTTPException(status, { res: Response.json({ error, message: unmarked(message) }, { status, headers }) });
}

export function tooMany(what: string, waitMs: number): HTTPException {
  const seconds = String(Math.ceil(waitMs / 1000));
  return apiError(429, "too-many-requests", `Too many ${what}. Try again in ${seconds} s.`, { "Retry-After": seconds });
}
