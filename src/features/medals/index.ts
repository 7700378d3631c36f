export { MEDAL_IDS, type MedalId } from "./conditions.ts";
export { type Medals, startMedals } from "./medals.ts";
