import type { Inbox } from "../../features/inbox/index.ts";
import type { Notice, Notices } from "../../features/sanctions/index.ts";
import type { Tournaments } from "../../features/tournaments/index.ts";
import type { Wallet } from "../../features/wallet/index.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { WebContext } from "./context.ts";
import { readToken } from "./cookies.ts";
import { isHtmx } from "./responses.tsx";

export interface MastheadParts {
  readonly wallet: Wallet;
  readonly inbox: Inbox;
  readonly notices: Notices;
  readonly tournaments: Pick<Tournaments, "unfinishedOf">;
}

/** Reads what stands at the top of every page. A response to htmx has no masthead, so it skips the queries. */
export async function readMasthead(c: WebContext, parts: MastheadParts): Promise<void> {
  const { wallet, inbox, notices, tournaments } = parts;
  if (isHtmx(c)) return;
  const [page, player] = [c.get("page"), c.get("player")];
  [page.balance, page.waiting, page.notices, page.tournaments] = await Promise.all([
    wallet.balance(player),
    player && inbox.countOf(player.id),
    noticesFor(c, notices),
    // Most forms answer with a redirect, so they are spared this query.
    c.req.method === "GET" ? player && tournaments.unfinishedOf(player.id) : undefined,
  ]);
}

function noticesFor(c: WebContext, notices: Notices): Promise<Notice[]> | undefined {
  const [player, token] = [c.get("player"), readToken(c, "flotilla")];
  if (player) return notices.of(player);
  return token === undefined ? undefined : notices.afterSession(hashOf(token));
}
