import type { Messages } from "../messages.ts";

export const home: Messages["home"] = {
  title: "Flotilla · das Seegefecht der versteckten Flotten",
  headline: "Fünf Schiffe lauern. Finde sie zuerst.",
  lead: "Ohne Download und Anmeldung. Spiel gegen Fremde, Freunde oder einen Bot, der nicht spickt.",
  quickMatch: "Schnelle Partie",
  createRoom: "Raum öffnen",
  roomOptions: "Raumoptionen",
  picture: "Ein feindliches Meer mit einem versenkten Schiff, zwei Treffern und einigen Fehlschüssen",
  running: "Deine Partie läuft noch",
  versus: (name) => `Du gegen ${name}`,
  openTable: "Schnelle Partie",
  openRoom: "Dein Raum",
  resume: "Zurück zur Partie",
  botTitle: "Tritt gegen einen Bot an",
  bot: "Eine Online-Partie mit Uhr.",
  offlineTitle: "Auch ohne Verbindung",
  offline: "Spiel gegen einen Bot oder zu zweit an einem Handy.",
  offlineKept: "Nach diesem Besuch geht das sogar im Flugzeug.",
};
