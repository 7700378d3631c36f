import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const home: Messages["home"] = {
  title: "Flotilla · das Seegefecht der versteckten Flotten",
  headline: "Finde sie zuerst.",
  lead: "Versteck fünf Schiffe, feuere abwechselnd und versenk die andere Flotte. Ohne Download und Anmeldung.",
  quickMatch: "Schnelle Partie",
  createRoom: "Raum öffnen",
  roomOptions: "Raumoptionen",
  running: "Deine Partie läuft noch",
  versus: (name) => `Du gegen ${name}`,
  openTable: "Schnelle Partie",
  openRoom: "Dein Raum",
  resume: "Weiter",
  offline: "Spiel gegen einen Bot oder zu zweit an einem Handy.",
  offlineKept: "Nach diesem Besuch geht das sogar im Flugzeug.",
  playBot: "Gegen Bot",
  openWithOptions: "Diesen Raum öffnen",
  nobodyPlaying: "Ruhige See. Stich zuerst in See.",
  dailyWaits: "Die Flotte des Tages wartet",
  playing: (count) => plural(count, { other: "# gerade im Spiel" }),
};
