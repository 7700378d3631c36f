import type { LiveList, PastPage, Watched } from "../../src/features/lists/index.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import type { Messages } from "../messages/messages.ts";
import type { CosmeticUrls } from "../shop/cosmetic-urls.ts";

export interface ListContext {
  readonly t: Messages;
  readonly cosmeticUrls: CosmeticUrls;
}

export interface ListProps extends ListContext {
  /** The home page has a short list and no featured battle. */
  readonly place: "home" | "live";
  readonly list: LiveList;
  readonly featured?: Watched;
}

export interface OwnMatches extends PastPage {
  readonly running: readonly RunningMatch[];
  /** The time zone that dates are shown in. */
  readonly zone: string;
}

export interface RunningMatch {
  readonly online: OnlineView;
  /** Whether the search is paused. Nobody is seated at a quick-match table while no page shows it. */
  readonly paused: boolean;
}
