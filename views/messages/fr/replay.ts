import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { ofName } from "./of-name.ts";

export const replay: Messages["replay"] = {
  title: (one, other) => `Revoir : ${one} contre ${other}`,
  start: (shots) => plural(shots, { one: "# tir à revoir", other: "# tirs à revoir" }),
  shot: (number, shots) => `Tir ${number} sur ${shots}`,
  slider: "Tir",
  more: "Autour de cette partie",
  review: "Analyser les tirs",
  link: "Lien vers ce tir",
  record: "Télécharger le relevé",
  toMatch: "Aller à la partie",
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
