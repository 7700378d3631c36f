import type { Inbox } from "../../features/inbox/index.ts";
import type { Notice, Notices } from "../../features/sanctions/index.ts";
import type { Wallet } from "../../features/wallet/index.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { WebContext } from "./context.ts";
import { readToken } from "./cookies.ts";
import { isHtmx } from "./responses.tsx";

export interface MastheadParts {
  readonly wallet: Wallet;
  readonly inbox: Inbox;
  readonly notices: Notices;
}

/** Reads what stands at the top of every page. A response to htmx has no masthead, so it skips the queries. */
export async function readMasthead(c: WebContext, { wallet, inbox, notices }: MastheadParts): Promise<void> {
  if (isHtmx(c)) return;
  const [page, player] = [c.get("page"), c.get("player")];
  [page.balance, page.waiting, page.notices] = await Promise.all([
    wallet.balance(player),
    player && inbox.countOf(player.id),
    noticesFor(c, notices),
  ]);
}

function noticesFor(c: WebContext, notices: Notices): Promise<Notice[]> | undefined {
  const [player, token] = [c.get("player"), readToken(c, "flotilla")];
  if (player) return notices.of(player);
  return token === undefined ? undefined : notices.afterSession(hashOf(token));
}
