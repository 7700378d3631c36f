import type { Wallet } from "../../features/wallet/index.ts";
import type { WebContext } from "../http/context.ts";
import { isHtmx } from "../http/responses.tsx";

/** Reads the balance for the page's header. A response to htmx has no header, so it skips the query. */
export async function readBalance(c: WebContext, wallet: Wallet): Promise<void> {
  if (!isHtmx(c)) c.get("page").balance = await wallet.balance(c.get("player"));
}
