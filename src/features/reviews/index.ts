export { type Aims, startAims } from "./aims.ts";
export { type Reviews, startReviews } from "./reviews.ts";
