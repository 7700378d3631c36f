import type { JSX } from "hono/jsx/jsx-runtime";
import type { Balance } from "../../src/features/wallet/index.ts";
import type { Messages } from "../messages/messages.ts";

/** The balance in the header. It leads to the shop, and shows when a check-in is waiting there. */
export function BalancePill({ balance, t: { shop, lists } }: { balance: Balance; t: Messages }): JSX.Element {
  const reward = balance.checkInWaits ? shop.signed(balance.nextReward) : "";
  // The label starts with the visible text, so that a user of voice control can say what they see.
  const label = [
    `${lists.number(balance.coins)} ${reward}`.trim(),
    shop.title,
    shop.coins(balance.coins),
    reward && shop.checkInWaits,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <a id="balance" href="/shop" aria-label={label}>
      <i class="coin" />
      <span data-coins={balance.coins}>{lists.number(balance.coins)}</span> {reward && <b>{reward}</b>}
    </a>
  );
}
