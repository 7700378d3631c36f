import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";
import type { Log } from "../../platform/log.ts";
import type { Reviews } from "../reviews/reviews.ts";

export interface Hunts {
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly reviews: Reviews;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
}

export function startHunts(_parts: Parts): Hunts {
  return { stop: async () => {} };
}
