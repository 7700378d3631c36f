export { type Profile, type Profiles, type PublicMatch, type RatingStep, startProfiles } from "./profiles.ts";
