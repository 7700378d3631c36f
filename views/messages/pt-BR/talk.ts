import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const talk: Messages["talk"] = {
  phrases: {
    ahoy: "Olá!",
    "good-luck": "Boa sorte",
    "nice-shot": "Belo tiro",
    "so-close": "Quase!",
    ouch: "Ai!",
    thinking: "Pensando…",
    thanks: "Valeu",
    "good-game": "Bom jogo",
  },
  title: "Conversa",
  open: "Falar",
  close: "Fechar",
  mute: "Silenciar",
  unmute: "Ouvir",
  speaker: (name) => `${name}:`,
  you: "Você:",
  playersOnly: "Só os dois jogadores podem falar.",
  nobodyThere: "Não há ninguém para ouvir.",
  tooMuch: (seconds) => `Você pode falar de novo em ${duration(seconds)}.`,
};
