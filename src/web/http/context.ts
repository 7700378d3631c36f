import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { PageContext } from "../../../views/layout/layout.tsx";
import type { Account } from "../../features/accounts/index.ts";
import type { Rejoin } from "../../platform/rate-limit/fair-queue.ts";

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** The origin that links to this site use. */
    origin: string;
    player: Account | undefined;
    /** Set when this request has made a guest whose browser has yet to show that it keeps the cookie. */
    newSessionHash: string | undefined;
    page: PageContext;
    /** Set for a page, which is drawn in its turn. */
    rejoinQueue: Rejoin;
  };
}

export type WebContext = Context<Env>;
