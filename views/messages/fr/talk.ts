import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const talk: Messages["talk"] = {
  phrases: {
    ahoy: "Ohé !",
    "good-luck": "Bonne chance",
    "nice-shot": "Joli tir",
    "so-close": "Presque !",
    ouch: "Aïe !",
    thinking: "Voyons…",
    thanks: "Merci",
    "good-game": "Bien joué",
  },
  title: "Messages",
  open: "Parler",
  close: "Fermer",
  mute: "Masquer",
  unmute: "Afficher",
  speaker: (name) => `${name} :`,
  you: "Toi :",
  playersOnly: "Seuls les deux joueurs peuvent parler.",
  nobodyThere: "Personne n’est là pour l’entendre.",
  tooMuch: (seconds) => `Tu pourras reparler dans ${duration(seconds)}.`,
};
