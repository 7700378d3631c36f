import type { Level } from "../../../src/bots/bot.ts";

const levels: Record<Level, string> = {
  beginner: "Beginner",
  amateur: "Amateur",
  professional: "Professional",
  master: "Master",
};

const habits: Record<Level, string> = {
  beginner: "Fires anywhere.",
  amateur: "Finishes what it hits.",
  professional: "Counts where your ships could lie.",
  master: "Plans its search, and hides well.",
};

export const bots = {
  levels,
  habits,
  name: (level: Level): string => `${levels[level]} bot`,
  level: "Level",
  tag: "Bot",
  next: (level: Level): string => `Next: ${levels[level]}`,
};
