export { type Health, startHealth } from "./health.ts";
export { startMaintenance } from "./maintenance.ts";
