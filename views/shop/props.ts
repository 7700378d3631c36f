import type { Rules } from "../../src/engine/board/rules.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import type { EquippedIds } from "../../src/features/accounts/index.ts";
import type { Cosmetic } from "../../src/features/shop/index.ts";
import type { Balance } from "../../src/features/wallet/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { commandForm } from "../ui/command-form.ts";

export interface Preview {
  readonly rules: Rules;
  readonly sea: SeaView;
  /** The shots so far, as the form sends them back. */
  readonly shots: string;
}

export interface ShopProps {
  readonly page: PageContext;
  readonly catalogue: readonly Cosmetic[];
  readonly balance: Balance;
  readonly owned: readonly string[];
  readonly equippedIds: EquippedIds;
  readonly trying: Cosmetic | undefined;
  /** Whether this is a full page load, which starts at the top and must focus the item that is being tried. */
  readonly wholePage?: boolean;
  readonly preview: Preview;
  /** Whether the player has coins or cosmetics that only this browser can reach. */
  readonly atRisk: boolean;
  readonly ticket: string | undefined;
  /** Why a command was refused. The message is shown on `item`, or on the check-in if there is no item. */
  readonly refused?: { readonly item: string | undefined; readonly message: string };
}

export function shopAction(action: "check-in" | "buy" | "equip" | "unequip"): Readonly<Record<string, string>> {
  return commandForm(`/shop/${action}`, "shop");
}
