import type { MiddlewareHandler } from "hono";
import type { Rejoin } from "../../../platform/rate-limit/fair-queue.ts";
import type { Services } from "../../services.ts";
import { clientOf } from "../client-address.ts";
import type { Env, WebContext } from "../context.ts";
import { readToken } from "../cookies.ts";

const FOLLOWS_A_MATCH = /^\/m\/[^/]+\/(events|state)\/?$/;

/** Has pages and pictures drawn one at a time, behind shots. It comes before sessions, whose query is work too. */
export function queuePages(services: Services): MiddlewareHandler<Env> {
  return (c, next) => {
    if (c.req.method === "POST" || FOLLOWS_A_MATCH.test(c.req.path)) return next();
    return inTurn(c, services, (rejoin) => {
      c.set("rejoinQueue", rejoin);
      return next();
    });
  };
}

/** Runs work for this visitor when it is their turn. */
export function inTurn<Value>(
  c: WebContext,
  { pages, settings }: Services,
  work: (rejoin: Rejoin) => Promise<Value>,
): Promise<Value> {
  // A whole school may share an address, so the cookie tells its visitors apart.
  return pages.run(`${clientOf(c, settings.trustProxy)} ${readToken(c, "flotilla")}`, work);
}
