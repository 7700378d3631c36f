import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { day } from "./time-formats.ts";

const reasons: Record<MatchResult["reason"], readonly [won: string, otherwise: string]> = {
  sunk: ["Tu as coulé sa flotte", "Ta flotte a été coulée"],
  left: ["L’adversaire a abandonné", "Tu as abandonné"],
  absent: ["Son absence a trop duré", "Ton absence a trop duré"],
  hits: ["Décidée aux touches", "Décidée aux touches"],
  ruling: ["Tranchée par l’organisation", "Tranchée par l’organisation"],
  abandoned: ["", "Les deux sont partis"],
  cancelled: ["", "Annulée"],
  expired: ["", "Expirée"],
};

export const lists: Messages["lists"] = {
  live: "Parties en direct",
  battles: (count) => plural(count, { one: "# bataille en cours.", other: "# batailles en cours." }),
  closestShown: (count) => plural(count, { one: "Voici la plus serrée.", other: "Voici les # plus serrées." }),
  watchers: (count) => plural(count, { one: "# spectateur", other: "# spectateurs" }),
  sunk: (count) => plural(count, { one: "# coulé", other: "# coulés" }),
  watch: "Regarder cette partie",
  allLive: "Voir le direct",
  nothingLive: "Aucune bataille publique en ce moment.",
  calm: "Calme plat",
  calmDetail: "La prochaine bataille publique s’affichera ici toute seule. Ou lances-en une.",
  replayOf: (one, other) => `Revoir ${one} contre ${other}`,
  spectators: "Spectateurs",
  listed: "Afficher dans Parties en direct",
  listedDetail: "Tout le monde peut la trouver et la regarder. Sinon, il faut le lien.",
  mine: "Mes parties",
  allMine: "Toutes mes parties",
  noneYet: "Pas encore de partie",
  noneYetDetail: "Chacune de tes parties en ligne est gardée ici, à revoir tir par tir.",
  wins: "Victoires",
  losses: "Défaites",
  best: "Record",
  streak: "Série",
  number: (count) => plural(count, { other: "#" }),
  shots: (count) => plural(count, { one: "# tir", other: "# tirs" }),
  results: { won: "Victoire", lost: "Défaite", none: "Sans vainqueur" },
  reason: (reason, won) => reasons[reason][won ? 0 : 1],
  duelReasons: {
    won: "Tu as coulé la flotte en premier",
    lost: "L’adversaire a coulé la flotte en premier",
    none: "Coulée par les deux dans la même manche",
  },
  day,
  replay: "Revoir",
  pages: "Pages",
  older: "Parties plus anciennes",
  newest: "Retour aux plus récentes",
};
