import type { Messages } from "../messages.ts";

export const developers: Messages["developers"] = {
  refusals: {
    "too-many-bots": ({ most }) => `Du kannst ${most} Bots haben. Lösche einen, um einen neuen anzulegen.`,
    "same-name": () => "Du hast schon einen Bot mit diesem Namen. Ist sein Token weg, ersetze es.",
  },
  title: "Einen Bot schreiben",
  lead: "Leg einen Bot an, starte eine Vorlage, ändere eine Funktion und sieh, wo er steht.",
  tagged: (name: string): string => `Bot · ${name}`,
  own: "Deine Bots",
  name: "Ein Name für deinen Bot",
  create: "Bot anlegen",
  tokenOf: (name: string): string => `Das Token für ${name}`,
  shownOnce:
    "Kopiere es jetzt, es wird nur dieses eine Mal gezeigt. Wer es hat, kann als dieser Bot spielen. In den Befehlen unten steht es schon.",
  token: "Token ersetzen",
  delete: "Bot löschen",
  deleteTitle: (name: string): string => `${name} löschen?`,
  deleteDetail: "Er geht für immer, mit seinen Läufen und seinem Platz in der Tabelle.",
  starters: "Eine Vorlage starten",
  startersDetail:
    "Jede ist eine kurze Datei, die kein Paket braucht. Sie spielt eine Partie gegen einen unserer Bots. Um sie besser zu machen, ändere ihre Funktion „choose“.",
  modesDetail: "Hänge eines davon an den Befehl an:",
  modes: [
    "Jagt 200 Flotten und nennt seinen Schnitt. Das zählt nicht.",
    "Macht fünf Läufe, die zählen, und kommt so in die Tabelle.",
    "Tritt einem Raum bei, damit du oder Freunde gegen ihn spielen.",
    "Nimmt an einem Turnier teil, das Bots zulässt.",
  ],
  reference: "API-Referenz",
};
