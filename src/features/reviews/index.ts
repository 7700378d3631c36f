export { type Reviews, startReviews } from "./reviews.ts";
export { reviews } from "./tables.ts";
