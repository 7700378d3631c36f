import type { Inbox } from "../../features/inbox/index.ts";
import type { Wallet } from "../../features/wallet/index.ts";
import type { WebContext } from "./context.ts";
import { isHtmx } from "./responses.tsx";

/** Reads the balance and the inbox's count. A response to htmx has no masthead, so it skips the queries. */
export async function readMasthead(c: WebContext, { wallet, inbox }: { wallet: Wallet; inbox: Inbox }): Promise<void> {
  if (isHtmx(c)) return;
  const [page, player] = [c.get("page"), c.get("player")];
  [page.balance, page.waiting] = await Promise.all([wallet.balance(player), player && inbox.countOf(player.id)]);
}
