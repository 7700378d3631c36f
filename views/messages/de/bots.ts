import type { Level } from "../../../src/bots/bot.ts";
import type { Messages } from "../messages.ts";

const levels: Record<Level, string> = {
  beginner: "Anfänger",
  amateur: "Amateur",
  professional: "Profi",
  master: "Meister",
};

export const bots: Messages["bots"] = {
  levels,
  habits: {
    beginner: "Feuert irgendwohin.",
    amateur: "Versenkt, was er trifft.",
    professional: "Zählt, wo deine Schiffe liegen können.",
    master: "Sucht mit Plan und versteckt sich gut.",
  },
  name: (level) => `${levels[level]}-Bot`,
  level: "Stufe",
  tag: "Bot",
  next: (level) => `Weiter: ${levels[level]}`,
};
