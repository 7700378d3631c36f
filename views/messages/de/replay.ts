import type { Messages } from "../messages.ts";
export const replay: Messages["replay"] = {
  record: "Protokoll laden",
  running: {
    title: "Diese Partie läuft noch",
    detail: "Wiederholung und Protokoll zeigen beide Flotten und öffnen sich daher erst am Ende.",
  },
  noShots: { title: "Nichts zu wiederholen", detail: "Diese Partie endete vor dem ersten Schuss." },
  preview: {
    alone: (name) => `Partie von ${name}`,
    live: "Verfolge diese Partie live, Schuss für Schuss.",
    liveDuel: "Verfolge, wer dieselbe Flotte zuerst versenkt.",
    result: (headline, detail) => `${headline}. ${detail}`,
    shot: (number, event) => `Schuss ${number}: ${event}`,
    rules: (rules) => `${rules.join(". ")}.`,
  },
};
