import { review } from "./review.ts";
import { site } from "./site.ts";

export const inStudy = { review, site };
