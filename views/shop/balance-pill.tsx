import type { JSX } from "hono/jsx/jsx-runtime";
import type { Purse } from "../../src/features/wallet/index.ts";
import type { Messages } from "../messages/messages.ts";

/** The balance in the header. It leads to the shop, and shows when a check-in is waiting there. */
export function PursePill({ purse, t: { shop } }: { purse: Purse; t: Messages }): JSX.Element {
  const reward = purse.checkInWaits ? shop.signed(purse.nextReward) : "";
  // It starts with the text as shown, so that someone who speaks to the browser can say what they see.
  const label = [`${purse.coins} ${reward}`.trim(), shop.title, shop.coins(purse.coins), reward && shop.checkInWaits]
    .filter(Boolean)
    .join(", ");
  return (
    <a id="purse" href="/shop" aria-label={label}>
      <i class="coin" />
      <span data-coins={purse.coins}>{purse.coins}</span> {reward && <b>{reward}</b>}
    </a>
  );
}
