import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";
import type { Log } from "../../platform/log.ts";
import type { Matches } from "../matches/matches.ts";

export interface Reviews {
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly matches: Matches;
  readonly clock: Clock;
  readonly log: Log;
  readonly workerPath: string;
}

export function startReviews(_parts: Parts): Reviews {
  return { stop: async () => {} };
}
