export { registerRatingsData } from "./account-data.ts";
export { bar, unbar } from "./barring.ts";
export { createLadder, type Ladder, type Rank, type Rung } from "./ladder.ts";
export { nearestTo, ratingsOf } from "./nearest.ts";
export { rateMatch } from "./rate-match.ts";
export { ratingChanges } from "./tables.ts";
