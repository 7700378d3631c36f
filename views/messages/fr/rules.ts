import type { Messages } from "../messages.ts";
import { list } from "./formats.ts";

export const rules: Messages["rules"] = {
  open: "Règles",
  title: "Règles de cette partie",
  close: "Fermer",
  guide: "Comment jouer (nouvel onglet)",
  variant: "Mode",
  switches: "Options",
  variants: {
    classic: { name: "Classique", detail: "Cinq navires, et un tir à la fois." },
    skirmish: {
      name: "Escarmouche",
      detail: "Une partie courte sur une petite mer. Un tir raté donne une charge, et les charges paient les armes.",
    },
    salvo: { name: "Salve", detail: "Un tir par navire qu’il te reste à flot. Vise tout, puis fais feu." },
    "ten-ships": { name: "Dix navires", detail: "Un navire de 4 cases, deux de 3, trois de 2 et quatre de 1." },
    "fair-duel": {
      name: "Duel loyal",
      detail:
        "Les deux chassent la même flotte, tournée ou en miroir, avec autant de tours. Le match nul est possible.",
    },
  },
  notWithFireAgain: "Pas si on rejoue.",
  notWithVariant: "Pas dans ce mode.",
  goal: "Chacun tire à son tour sur l’autre mer. Qui coule en premier toute la flotte ennemie gagne.",
  duelGoal: "Chacun tire à son tour sur sa copie d’une même flotte. Qui la coule en moins de tours gagne.",
  fleet: (size, lengths) =>
    `Chaque mer fait ${size} sur ${size} et cache des navires de ${list(lengths)} cases, à l’horizontale ou à la verticale.`,
  noTouch: "Navires sans contact",
  noTouchDetail: "Pas même par un coin. Quand l’un coule, les cases autour sont marquées vides.",
  mayTouch: "Contact permis",
  mayTouchDetail: "Deux cases touchées côte à côte peuvent être de navires différents.",
  fireAgain: "Qui touche rejoue",
  fireAgainDetail: "Seul un tir raté passe la main.",
  oneShot: "Un tir par tour",
  oneShotDetail: "La main passe, que tu touches ou non.",
  marks: { miss: "Raté", hit: "Touché", sunk: "Coulé", clear: "Vide" },
};
