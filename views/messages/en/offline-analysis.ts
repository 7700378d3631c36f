import { review } from "./review.ts";
import { site } from "./site.ts";

/** The groups of texts that offline play loads later, for a hint, the coach or a review. */
export const offlineAnalysis = { review, site };
