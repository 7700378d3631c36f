import type { Level } from "../../../src/bots/bot.ts";
import type { Messages } from "../messages.ts";

const levels: Record<Level, string> = {
  beginner: "Novato",
  amateur: "Aficionado",
  professional: "Profesional",
  master: "Maestro",
};

export const bots: Messages["bots"] = {
  levels,
  habits: {
    beginner: "Dispara a cualquier parte.",
    amateur: "Remata lo que toca.",
    professional: "Calcula dónde caben tus barcos.",
    master: "Planea su búsqueda y se esconde bien.",
  },
  name: (level) => `Bot ${levels[level]}`,
  level: "Nivel",
  tag: "Bot",
  next: (level) => `Siguiente: ${levels[level]}`,
};
