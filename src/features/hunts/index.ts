export { registerHuntsData } from "./account-data.ts";
export type { ChallengeScores } from "./challenge-scores.ts";
export type {
  ArrangingCommand,
  ArrangingRefusal,
  ChallengeStep,
  ChallengeView,
} from "./challenges.ts";
export type { DailyView, DayRefusal } from "./daily.ts";
export type { FiringRefusal, Hunter } from "./firing.ts";
export { type Hunts, startHunts } from "./hunts.ts";
export { type HuntResult, type HuntState, isPending } from "./scoring.ts";
export { hunts } from "./tables.ts";
