import type { Messages } from "../messages.ts";
import { ofName } from "./of-name.ts";

export const replay: Messages["replay"] = {
  record: "Télécharger le relevé",
  running: {
    title: "Cette partie n’est pas finie",
    detail: "Sa rediffusion et son relevé montrent les deux flottes : ils s’ouvrent à la fin.",
  },
  noShots: { title: "Rien à revoir", detail: "Cette partie s’est terminée avant le premier tir." },
  preview: {
    alone: (name) => `La partie ${ofName(name)}`,
    live: "Regarde cette partie en direct, tir par tir.",
    liveDuel: "Regarde les deux camps faire la course pour couler la même flotte.",
    result: (headline, detail) => `${headline}. ${detail}`,
    shot: (number, event) => `Tir ${number} : ${event}`,
    rules: (rules) => `${rules.join(". ")}.`,
  },
};
