import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { Db } from "../../platform/db/database.ts";
import { type AdminAction, logAction, readLog } from "../admin-log/index.ts";
import type { Matches } from "../matches/index.ts";
import { type Signs, signsOf } from "../reports/index.ts";
import { type Activity, activityOf } from "./activity.ts";
import { type Found, findPlayers } from "./search.ts";
import { type Status, statusOf } from "./status.ts";

/** What the operator's pages read. None of it holds a fleet. */
export interface Admin {
  activity(days: number): Promise<Activity>;
  status(): Promise<Status>;
  find(text: string): Promise<Found[]>;
  signsOf(playerId: string): Promise<Signs>;
  log(before?: number): ReturnType<typeof readLog>;
  logAction(action: AdminAction["action"]): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly settings: Settings;
  readonly matches: Pick<Matches, "playing">;
}

export function createAdmin(parts: Parts): Admin {
  const { db, clock, settings } = parts;
  return {
    activity: (days) => activityOf(parts, days),
    status: () => statusOf(db, settings, clock.now()),
    find: (text) => findPlayers(db, text),
    signsOf: (playerId) => signsOf(db, playerId),
    log: (before) => readLog(db, before),
    logAction: (action) => logAction(db, clock.now(), { action }),
  };
}
