import type { Messages } from "../messages.ts";

export const dailyMatches: Messages["dailyMatches"] = {
  pace: "Ein Tag pro Zug",
  paceDetail: "Komm und geh, wie du willst. Scharmützel und Salve brauchen die wenigsten Züge.",
  clocksDetail:
    "Abwesenheit ist keine Niederlage. Bei null wird ein Zug für dich gespielt, und drei solche Züge in Folge verlieren.",
  placeNow: "Flotte jetzt aufstellen",
  placeDetail: "Dein Gegenüber ist noch nicht da. Drück auf Bereit, wenn dir die Aufstellung gefällt.",
  placed: "Deine Flotte steht.",
  nextMatch: "Nächste Partie",
  plan: "Schüsse planen",
  planLabel: "Bis zu fünf Felder, die in deinen Zügen beschossen werden, bis eines trifft",
  planStopped: "Dein Plan endete mit einem Treffer.",
  planLabelInTurn: "Bis zu fünf Felder. Das erste wird sofort beschossen, die anderen bis zum Treffer",
  lastChance: "Läuft auch dieser Zug ab, verlierst du.",
  timedOut: "Drei Züge in Folge sind abgelaufen.",
  planExample: "A1 C3 E5",
  cookieWarning:
    "Diese Partie kann Wochen dauern. Werden die Daten dieses Browsers gelöscht, verlierst du sie mit deinem Konto.",
};
