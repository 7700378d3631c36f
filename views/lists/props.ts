import type { PastPage } from "../../src/features/lists/history.ts";
import type { LiveList, Watched } from "../../src/features/lists/live.ts";
import type { OnlineView } from "../../src/features/matches/model/online-view.ts";
import type { Messages } from "../messages/messages.ts";
import type { Wardrobe } from "../shop/cosmetic-urls.ts";

export interface Dressing {
  readonly t: Messages;
  readonly wardrobe: Wardrobe;
}

export interface ListProps extends Dressing {
  /** The home page has a short list and features nothing. */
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
  /** A quick-match table takes nobody while no page shows it. */
  readonly paused: boolean;
}
