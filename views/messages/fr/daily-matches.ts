import type { Messages } from "../messages.ts";

export const dailyMatches: Messages["dailyMatches"] = {
  pace: "Un jour par tour",
  paceDetail: "Va et viens à ta guise. Escarmouche et Salve demandent le moins de tours.",
  clocksDetail: "S’absenter ne fait pas perdre. À zéro, un tour est joué pour toi, et trois de suite font perdre.",
  placeNow: "Place ta flotte maintenant",
  placeDetail: "Ton adversaire n’est pas encore là. Valide quand la disposition te plaît.",
  placed: "Ta flotte est placée.",
  nextMatch: "Partie suivante",
  plan: "Prévoir des tirs",
  planLabel: "Jusqu’à cinq cases, tirées à tes tours jusqu’à ce que l’une touche",
  planStopped: "Ton plan s’est arrêté sur un coup au but.",
  planLabelInTurn: "Jusqu’à cinq cases. La première part tout de suite, les autres jusqu’à une touche",
  lastChance: "Si ce tour expire aussi, tu perds.",
  timedOut: "Trois tours de suite ont expiré.",
  planExample: "A1 C3 E5",
  cookieWarning:
    "Cette partie peut durer des semaines. Si les données de ce navigateur sont effacées, tu la perds avec ton compte.",
};
