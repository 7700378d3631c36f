export { createProfiles, type Profile, type Profiles, type PublicMatch, type RatingStep } from "./profiles.ts";
