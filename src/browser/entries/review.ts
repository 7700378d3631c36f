import { enhanceReview } from "../enhancers/review.ts";

enhanceReview();
