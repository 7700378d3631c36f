export { awardStars } from "./award-stars.ts";
export { type Island, type Progress, progressOf } from "./progress.ts";
export { createVoyage, type Voyage } from "./voyage.ts";
