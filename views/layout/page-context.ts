import type { EquippedIds } from "../../src/features/accounts/index.ts";
import type { Notice } from "../../src/features/sanctions/index.ts";
import type { SiteOptions } from "../../src/features/site/index.ts";
import type { Unfinished } from "../../src/features/tournaments/index.ts";
import type { Balance } from "../../src/features/wallet/index.ts";
import type { Messages } from "../messages/messages.ts";
import type { CosmeticUrls } from "../shop/cosmetic-urls.ts";
import type { AssetName } from "./asset-names.ts";
import type { Visitor } from "./session-notice.tsx";

export type Theme = "light" | "dark";

/** What every page needs to know about its visitor and its site. */
export interface PageContext {
  readonly t: Messages;
  readonly assets: Readonly<Record<AssetName, string>>;
  readonly cosmeticUrls: CosmeticUrls;
  /** If the theme is unset, the page follows the system's. */
  readonly theme: Theme | undefined;
  readonly playerName: string | undefined;
  /** It is a function, so that a shot does not pay for a hash that only a page needs. */
  readonly crest?: () => number;
  /** `balance` and `equippedIds` are unset on anonymous pages, such as those cached for offline play. */
  readonly balance?: Balance;
  readonly equippedIds?: EquippedIds;
  /** How many items are in the player's inbox. It is unset for a visitor who is no player. */
  readonly waiting?: number;
  /** The unfinished tournaments that the player hosts or has entered. Only a page that was asked for by GET has them. */
  readonly tournaments?: readonly Unfinished[];
  readonly visitor?: Visitor;
  /** What the operator tells everyone. It is unset on a copy that a device keeps, where it would go stale. */
  readonly site?: Pick<SiteOptions, "announcement" | "draining">;
  /** What the operator tells this visitor. */
  readonly notices?: readonly Notice[];
  /** The time zone that a player's dates are shown in. It is unset for a visitor who is no player. */
  readonly zone?: string;
  /** The path to return to after a form changes the theme or the language. */
  readonly path: string;
  /** The query that goes with it, with its question mark, or else empty. */
  readonly query: string;
  /** The origin that links to this site use, once the request has got far enough to know it. */
  readonly origin?: () => string | undefined;
}
