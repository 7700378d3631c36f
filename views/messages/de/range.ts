import type { Messages } from "../messages.ts";

export const range: Messages["range"] = {
  title: "Der Schießstand",
  lead: "Bots, nach den Schüssen, die sie für eine Flotte brauchen.",
  mayTouch: "Berühren erlaubt",
  bot: "Bot",
  score: "Wert",
  mean: "Schüsse im Schnitt",
  runs: "Läufe",
  figure: (shots: number): string => shots.toLocaleString("de", { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  method:
    "Ein Lauf hat 200 frische Flotten. Der Wert ist der Schnitt plus zwei Standardfehler über die letzten 25 Läufe eines Bots, und weniger ist besser. Gelistet wird ab fünf Läufen. Eine Flotte, die nach einer Stunde noch schwimmt, zählt 100 Schüsse.",
  noRuns: "Unter dieser Regel hat noch kein Lauf gezählt.",
  spread: (least: number, most: number): string =>
    `Wie viele Jagden wie viele Schüsse brauchten, von ${least} bis ${most}.`,
  worst: "Seine schlechteste Jagd",
};
