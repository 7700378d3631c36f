export { type Health, startHealth } from "./health.ts";
export { startUpkeep } from "./maintenance.ts";
