import type { Level } from "../../../src/bots/bot.ts";
import type { Messages } from "../messages.ts";

const levels: Record<Level, string> = {
  beginner: "Iniciante",
  amateur: "Amador",
  professional: "Profissional",
  master: "Mestre",
};

export const bots: Messages["bots"] = {
  levels,
  habits: {
    beginner: "Atira em qualquer lugar.",
    amateur: "Afunda o que acerta.",
    professional: "Calcula onde seus navios cabem.",
    master: "Planeja a busca e se esconde bem.",
  },
  name: (level) => `Bot ${levels[level]}`,
  level: "Nível",
  tag: "Bot",
  next: (level) => `Próximo: ${levels[level]}`,
};
