/** A phrase is stored and sent as its key, so a key is never renamed or removed. */
export const PHRASES = [
  "ahoy",
  "good-luck",
  "nice-shot",
  "so-close",
  "ouch",
  "thinking",
  "thanks",
  "good-game",
] as const;

export type Phrase = (typeof PHRASES)[number];
