import type { Guests } from "../features/accounts/guests.ts";
import type { Sessions } from "../features/accounts/sessions.ts";
import type { Hunts } from "../features/hunts/hunts.ts";
import type { History } from "../features/lists/history.ts";
import type { Live } from "../features/lists/live.ts";
import type { BotMatches } from "../features/lobby/bot-matches.ts";
import type { QuickMatch } from "../features/lobby/quick-match.ts";
import type { Rooms } from "../features/lobby/rooms.ts";
import type { Health } from "../features/maintenance/health.ts";
import type { Matches } from "../features/matches/matches.ts";
import type { Profiles } from "../features/profiles/profiles.ts";
import type { Ladder } from "../features/ratings/ladder.ts";
import type { Reviews } from "../features/reviews/reviews.ts";
import type { Talk } from "../features/talk/talk.ts";
import type { Clock } from "../platform/clock.ts";
import type { Settings } from "../platform/config/settings.ts";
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
