/** Every cookie that this site sets. The privacy page lists them, and the code that sets one takes its name from here. */
export const COOKIES = [
  "flotilla",
  "flotilla-code",
  "flotilla-admin",
  "flotilla-bot",
  "language",
  "theme",
  "test",
] as const;

export type CookieName = (typeof COOKIES)[number];
