export {
  type ArrangingCommand,
  type ArrangingRefusal,
  type ChallengeScores,
  type ChallengeView,
  isDraftOf,
} from "./challenges.ts";
export type { DailyView, DayRefusal } from "./daily.ts";
export { isDay } from "./days.ts";
export type { FiringRefusal, Hunter } from "./firing.ts";
export { hiddenFrom } from "./fleets.ts";
export { type Hunts, startHunts } from "./hunts.ts";
export { type HuntResult, type HuntState, isPending } from "./scoring.ts";
export { hiddenFleets, hunts } from "./tables.ts";
