export { limitDailyMatches, TooManyDailyMatches } from "./limit.ts";
export { createCookieWarnings, type NeedsCookieWarning } from "./warnings.ts";
