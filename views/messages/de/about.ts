import type { Messages } from "../messages.ts";

export const about: Messages["about"] = {
  title: "Über uns",
  thisServer:
    "Flotilla kann jeder selbst betreiben. Dieser Server hat seinen eigenen Betreiber, der sich um ihn und seine Daten kümmert. Nichts hier kostet Geld.",
  conduct: "Faires Spiel",
  conductDetail:
    "Wähle einen Namen, den alle lesen können, und spiele deine Partien selbst. Melden oder blockieren kannst du im Profil oder im Menü einer Partie. Der Betreiber kann Namen zurücksetzen, Spieler aus der Rangliste nehmen und Konten sperren oder löschen, und nennt immer den Grund.",
  contact: "Kontakt zum Betreiber",
  noContact: "Der Betreiber hat keine Adresse angegeben. Frag die Person, von der du den Link hast.",
};
