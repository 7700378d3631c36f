import type { Guests, Sessions } from "../features/accounts/index.ts";
import type { Hunts } from "../features/hunts/index.ts";
import type { History, Live } from "../features/lists/index.ts";
import type { BotMatches, QuickMatch, Rooms } from "../features/lobby/index.ts";
import type { Health } from "../features/maintenance/index.ts";
import type { Matches } from "../features/matches/index.ts";
import type { Profiles } from "../features/profiles/index.ts";
import type { Ladder } from "../features/ratings/index.ts";
import type { Reviews } from "../features/reviews/index.ts";
import type { Talk } from "../features/talk/index.ts";
import type { Clock } from "../platform/clock.ts";
import type { Settings } from "../platform/config/settings.ts";
import type { Events } from "../platform/events/events.ts";
import type { Log } from "../platform/log.ts";
import type { FairQueue } from "../platform/rate-limit/fair-queue.ts";
import type { Assets } from "./assets/assets.ts";
import type { RateChecks } from "./http/limits/rates.ts";
import type { RenderCache } from "./http/render-cache.ts";
import type { Metrics } from "./maintenance/metrics.ts";
import type { Streams } from "./matches/streams/streams.ts";

/** What the routes are handed. */
export interface Services {
  readonly settings: Settings;
  readonly clock: Clock;
  readonly log: Log;
  readonly assets: Assets;
  readonly health: Health;
  readonly events: Events;
  readonly rates: RateChecks;
  /** Where all work waits that is not a move or a match's news. */
  readonly pages: FairQueue;
  readonly drawn: RenderCache;
  /** Unset unless the operator asks for them. */
  readonly metrics: Metrics | undefined;
  readonly sessions: Sessions;
  readonly guests: Guests;
  readonly matches: Matches;
  readonly quickMatch: QuickMatch;
  readonly rooms: Rooms;
  readonly botMatches: BotMatches;
  readonly reviews: Reviews;
  readonly hunts: Hunts;
  readonly live: Live;
  readonly history: History;
  readonly ladder: Ladder;
  readonly profiles: Profiles;
  readonly talk: Talk;
  readonly streams: Streams;
}
