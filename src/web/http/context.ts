import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { PageContext } from "../../../views/layout/page-context.ts";
import type { Account } from "../../features/accounts/index.ts";
import type { Rejoin } from "../../platform/rate-limit/fair-queue.ts";

// `c.var` copies all the variables each time that it is read, so the path of a shot uses `c.get`.
export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** The origin that links to this site use. */
    origin: string;
    player: Account | undefined;
    /** Set when this request has made a guest whose browser has yet to show that it keeps the cookie. */
    newSessionHash: string | undefined;
    /** Set by the guard of a form that may make a guest. Handlers call `requirePlayer`. */
    makeGuest: (() => Promise<Account>) | undefined;
    /** One object for the whole request, which its guard fills in as it learns who is asking. */
    page: { -readonly [Key in keyof PageContext]: PageContext[Key] };
    /** Set for a match's command, which nearly always redirects. Call it before responding with a page instead. */
    readMasthead: (() => Promise<void>) | undefined;
    /** Set by the `page` guard. Call it after a long wait, to get a new turn in the page queue before rendering. */
    rejoinQueue: Rejoin;
  };
}

export type WebContext = Context<Env>;
