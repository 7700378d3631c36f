import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import type { Reviews } from "../reviews/index.ts";
import { type ChallengeStep, type Challenges, createChallenges } from "./challenges.ts";
import { createDaily, type Daily } from "./daily.ts";
import { createScoring } from "./scoring.ts";

export interface Hunts {
  readonly daily: Daily;
  readonly challenges: Challenges;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly reviews: Reviews;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly challengeSteps: readonly ChallengeStep[];
}

export function startHunts({ db, reviews, clock, random, log, challengeSteps }: Parts): Hunts {
  const scoring = createScoring(db, reviews, log);
  const parts = { db, scoring, clock, random, challengeSteps };
  return { daily: createDaily(parts), challenges: createChallenges(parts), stop: scoring.stop };
}
