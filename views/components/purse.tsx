import type { JSX } from "hono/jsx/jsx-runtime";
import type { Purse } from "../../src/features/wallet/wallet.ts";
import type { Messages } from "../messages/messages.ts";

/** The balance in the header. It leads to the shop, and shows when a check-in is waiting there. */
export function PursePill({ purse, t: { shop } }: { purse: Purse; t: Messages }): JSX.Element {
  const label = [shop.title, shop.coins(purse.coins), ...(purse.checkInWaits ? [shop.checkInWaits] : [])].join(", ");
  return (
    <a id="purse" href="/shop" aria-label={label}>
      <i class="coin" />
      <span data-coins={purse.coins}>{purse.coins}</span>
      {purse.checkInWaits && <b>{shop.signed(purse.nextReward)}</b>}
    </a>
  );
}
