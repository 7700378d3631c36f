import { review } from "./review.ts";
import { site } from "./site.ts";

export const offlineAnalysis = { review, site };
