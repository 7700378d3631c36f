import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";

const whole = (count: number): string => plural(count, { other: "#" });

export const ratings: Messages["ratings"] = {
  news: (rating, change) => `Ta cote est de ${rating} (${signed(change)}).`,
  unrated: {
    "few-shots": (rating) => `Ta cote reste à ${rating}. Une victoire compte quand chacun a tiré dix fois lui-même.`,
    barred: (rating) => `Ta cote reste à ${rating}. Cette partie n’est pas classée.`,
    "same-pair": (rating) => `Ta cote reste à ${rating}. Entre vous deux, une seule partie par jour est classée.`,
  },
  leaveDetail: "Ça compte comme une défaite, et ton adversaire gagne. En partie classée, ta cote baisse.",
  leaderboard: "Classement",
  ladderDetail: "Les parties rapides entre deux personnes sont classées.",
  nobodyYet: "Le sommet est à prendre",
  nobodyYetDetail:
    "Aucune cote n’est encore stable. Joue des parties rapides, et la tienne sera peut-être la première.",
  place: "Rang",
  player: "Joueur",
  rating: "Cote",
  matches: "Parties classées",
  you: "toi",
  placeOf: (place, among) => `${whole(place)} sur ${whole(among)}`,
  yourRating: "Ta cote",
  yourPlace: (place, among) => `Tu es au rang ${whole(place)} sur ${whole(among)}.`,
  barred: "Tu es hors classement, et tes parties ne sont pas classées.",
  refunded: (points: number): string => `Points rendus, d’adversaires retirés du classement : ${points}.`,
  unsettled: "Pas encore stable. Pour entrer au classement, il faut :",
  needsOpponents: (least, met) => `${least} adversaires différents. Tu en as eu ${whole(met)}.`,
  needsMatch: (days) => `Une partie classée dans les ${days} derniers jours.`,
  done: "Fait :",
  toDo: "À faire :",
  yourProfile: "Ton profil",
  provisional: "La cote n’est pas encore stable, et n’a donc pas de rang.",
  aim: "Visée moyenne",
  aimFrom: (count) =>
    plural(count, {
      one: "La visée vient de # partie analysée.",
      other: "La visée est la moyenne de # parties analysées.",
    }),
  aimPending: (count) =>
    plural(count, { one: "Il reste # partie à analyser.", other: "Il reste # parties à analyser." }),
  publicOnly: "Le bilan et la visée ne comptent que les parties publiques.",
  graph: "La cote, partie par partie",
  graphWords: (count, from, to) =>
    plural(count, {
      one: `De ${from} à ${to} en # partie classée.`,
      other: `De ${from} à ${to} en # parties classées.`,
    }),
  band: "La bande montre l’incertitude de la cote.",
  noGraph: "Pas encore de partie classée. Tout le monde commence à 1500.",
  publicMatches: "Parties publiques",
  noMatches: "Pas encore de partie publique.",
  versus: (name) => `contre ${name}`,
  change: (change) => `Cote ${signed(change)}`,
  openResult: (result, opponent) => `${result}, contre ${opponent} : ouvrir la partie`,
  openMatch: (one, other) => `${one} contre ${other} : ouvrir la partie`,
  needsCertainty: "Assez de parties classées pour que ta cote se fixe.",
  provisionalTag: "provisoire",
};
