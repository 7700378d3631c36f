import type { MiddlewareHandler } from "hono";
import type { Wallet } from "../../features/wallet/index.ts";
import type { Env } from "../http/context.ts";
import { isHtmx } from "../http/responses.tsx";

/** Reads the balance for the header. A partial or a stream has no header, and is spared the query. */
export function balance(wallet: Wallet): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (!isHtmx(c) && !c.req.path.endsWith("/events"))
      c.set("page", { ...c.var.page, balance: await wallet.balance(c.var.player) });
    await next();
  };
}
