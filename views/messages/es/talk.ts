import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const talk: Messages["talk"] = {
  phrases: {
    ahoy: "¡Hola!",
    "good-luck": "¡Suerte!",
    "nice-shot": "Buen tiro",
    "so-close": "Por poco",
    ouch: "¡Ay!",
    thinking: "Pensando…",
    thanks: "Gracias",
    "good-game": "Bien jugado",
  },
  title: "Mensajes",
  open: "Hablar",
  close: "Cerrar",
  mute: "Silenciar",
  unmute: "Escuchar",
  speaker: (name) => `${name}:`,
  you: "Tú:",
  playersOnly: "Solo pueden hablar los dos jugadores.",
  nobodyThere: "No hay nadie que lo oiga.",
  tooMuch: (seconds) => `Podrás volver a hablar en ${duration(seconds)}.`,
};
