import type { Level } from "../../../src/bots/bot.ts";
import type { Messages } from "../messages.ts";

const levels: Record<Level, string> = {
  beginner: "Débutant",
  amateur: "Amateur",
  professional: "Professionnel",
  master: "Maître",
};

export const bots: Messages["bots"] = {
  levels,
  habits: {
    beginner: "Tire n’importe où.",
    amateur: "Achève ce qu’il touche.",
    professional: "Calcule où tes navires peuvent être.",
    master: "Planifie sa recherche et se cache bien.",
  },
  name: (level) => `Bot ${levels[level]}`,
  level: "Niveau",
  tag: "Bot",
  next: (level) => `Ensuite : ${levels[level]}`,
};
