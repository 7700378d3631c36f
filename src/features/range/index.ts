export { registerRangeData } from "./account-data.ts";
export { HUNTS_IN_A_RUN } from "./run.ts";
export { createRuns, type RunRefusal, type Runs } from "./runs.ts";
export { type BotResults, createStandings, type Standing, type Standings } from "./standings.ts";
export type { RunView } from "./view.ts";
