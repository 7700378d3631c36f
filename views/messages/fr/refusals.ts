import type { PlacingRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { list, plural } from "./formats.ts";

export const refusals: Sentences<PlacingRefusal> = {
  "no-cell-given": () => "Saisis une case à viser, comme E5.",
  "unclear-cell": ({ part }) => `« ${part} » n’est pas une case. Saisis une lettre et un nombre, comme E5.`,
  "unclear-ship": ({ part }) => `« ${part} » n’est pas un navire. Saisis ses deux bouts, comme A1-A5.`,
  "not-straight": ({ part }) => `${part} n’est pas droit. Un navire est horizontal ou vertical.`,
  "off-sea": ({ part }) => `${part} est hors de la mer.`,
  overlap: ({ part, other }) => `${part} chevauche ${other}.`,
  touch: ({ part, other }) => `${part} touche ${other}, et le contact est interdit.`,
  "ship-count": ({ found, lengths }) =>
    `Ça fait ${plural(found, { one: "# navire", other: "# navires" })}. Une flotte en a ${lengths.length}, de ${list(lengths)} cases.`,
  "ship-length": ({ part, lengths }) => `${part} n’a pas la bonne longueur. Les navires font ${list(lengths)} cases.`,
  "no-ship-picked": () => "Choisis d’abord un navire dans la liste.",
  "no-room-to-turn": () => "Pas la place de tourner ce navire. Déplaces-en un autre d’abord.",
  "no-such-cell": () => "Cette case est hors de la mer.",
  "already-fired": ({ part }) => `Tu as déjà tiré en ${part}.`,
  "known-clear": ({ part }) => `${part} est vide : elle borde un navire coulé.`,
  "too-few-shots": ({ given, needed }) =>
    plural(needed - given, { one: "Vise encore # case, puis tire.", other: "Vise encore # cases, puis tire." }),
  "too-many-shots": ({ needed }) =>
    plural(needed, {
      one: "Cette salve a # tir. Appuie sur une case visée pour la libérer.",
      other: "Cette salve a # tirs. Appuie sur une case visée pour la libérer.",
    }),
  "unclear-line": () => "Une torpille suit une ligne ou une colonne, comme 5 ou E.",
  "no-such-weapon": () => "Ce jeu n’a pas cette arme.",
  "sonar-used": () => "Le sonar sert une fois par tour.",
  "nothing-open": () => "Toutes ces cases sont déjà connues.",
  "too-few-charges": ({ charges, cost }) => `Il faut ${cost} charges, et tu en as ${charges}.`,
  "not-your-turn": () => "Ce n’est pas encore ton tour.",
  stale: () => "La partie avait avancé : ce tir n’est pas parti. La voici à jour.",
  "not-begun": () => "La partie n’a pas encore commencé.",
  "already-begun": () => "La partie a déjà commencé.",
  "fleet-locked": () => "Ta flotte est déjà en place et ne peut plus bouger.",
  "no-battle-yet": () => "La bataille commence quand les deux flottes sont prêtes.",
  "match-over": () => "Cette partie est terminée.",
};
