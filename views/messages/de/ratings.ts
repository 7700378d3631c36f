import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";

const whole = (count: number): string => plural(count, { other: "#" });

export const ratings: Messages["ratings"] = {
  news: (rating, change) => `Deine Wertung ist ${rating} (${signed(change)}).`,
  unrated: {
    "few-shots": (rating) =>
      `Deine Wertung bleibt ${rating}. Ein Sieg zählt erst, wenn ihr beide je zehnmal selbst gefeuert habt.`,
    barred: (rating) => `Deine Wertung bleibt ${rating}. Diese Partie wird nicht gewertet.`,
    "same-pair": (rating) => `Deine Wertung bleibt ${rating}. Ihr zwei werdet einmal am Tag gewertet.`,
  },
  leaveDetail: "Das zählt als Niederlage, und dein Gegner gewinnt. In einer gewerteten Partie sinkt deine Wertung.",
  leaderboard: "Rangliste",
  ladderDetail: "Schnelle Partien zwischen zwei Menschen werden gewertet.",
  nobodyYet: "Die Spitze ist frei",
  nobodyYetDetail: "Noch ist keine Wertung gefestigt. Spiel schnelle Partien, und deine ist vielleicht die erste.",
  place: "Platz",
  player: "Spieler",
  rating: "Wertung",
  matches: "Partien",
  you: "du",
  placeOf: (place, among) => `${whole(place)} von ${whole(among)}`,
  yourRating: "Deine Wertung",
  yourPlace: (place, among) => `Du bist auf Platz ${whole(place)} von ${whole(among)}.`,
  barred: "Du bist nicht in der Rangliste, und deine Partien werden nicht gewertet.",
  refunded: (points: number): string =>
    `Zurückerstattete Punkte von Gegnern, die aus der Rangliste genommen wurden: ${points}.`,
  unsettled: "Noch nicht gefestigt. Für die Rangliste brauchst du:",
  needsOpponents: (least, met) => `${least} verschiedene Gegner. Du hattest ${whole(met)}.`,
  needsMatch: (days) => `Eine gewertete Partie in den letzten ${days} Tagen.`,
  done: "Erledigt:",
  toDo: "Offen:",
  yourProfile: "Dein Profil",
  provisional: "Die Wertung ist noch nicht gefestigt und hat daher keinen Platz.",
  aim: "Ø Können",
  aimFrom: (count) =>
    plural(count, {
      one: "Das Können stammt aus # analysierten Partie.",
      other: "Das Können ist der Schnitt aus # analysierten Partien.",
    }),
  aimPending: (count) =>
    plural(count, { one: "# Partie ist noch zu analysieren.", other: "# Partien sind noch zu analysieren." }),
  publicOnly: "Für Bilanz und Können zählen nur öffentliche Partien.",
  graph: "Wertung, Partie für Partie",
  graphWords: (count, from, to) =>
    plural(count, {
      one: `Von ${from} auf ${to} in # gewerteten Partie.`,
      other: `Von ${from} auf ${to} in # gewerteten Partien.`,
    }),
  band: "Das Band zeigt, wie unsicher die Wertung ist.",
  noGraph: "Noch keine gewertete Partie. Alle beginnen bei 1500.",
  publicMatches: "Öffentliche Partien",
  noMatches: "Noch keine öffentliche Partie.",
  versus: (name) => `gegen ${name}`,
  change: (change) => `Wertung ${signed(change)}`,
  openResult: (result, opponent) => `${result}, gegen ${opponent}: Partie öffnen`,
  openMatch: (one, other) => `${one} gegen ${other}: Partie öffnen`,
  needsCertainty: "Genug gewertete Partien, bis deine Wertung ruhig wird.",
  provisionalTag: "vorläufig",
};
