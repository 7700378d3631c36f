import type { Messages } from "../messages.ts";

export const site: Messages["site"] = {
  language: "de",
  languageName: "Deutsch",
  languages: "Sprache",
  name: "Flotilla",
  description: "Versteck fünf Schiffe, feuere Zug um Zug und versenk die andere Flotte. Ohne Download und Anmeldung.",
  title: (page) => `${page} · Flotilla`,
  navigation: "Website",
  places: { play: "Spielen", watch: "Live", daily: "Jagd", ladder: "Ränge", guide: "Hilfe", shop: "Laden" },
  account: "Konto",
  playingAs: "Du spielst als",
  toDark: "Zum dunklen Modus wechseln",
  toLight: "Zum hellen Modus wechseln",
  playOffline: "Offline spielen",
  needsScripts: "Offline spielen braucht JavaScript",
  needsScriptsDetail: "Es läuft auf diesem Gerät. Online-Partien gegen Menschen oder Bots gehen auch ohne.",
  noConnection: "Keine Verbindung",
  noConnectionDetail:
    "Diese Seite braucht den Server, der gerade nicht erreichbar ist. Sie lädt von selbst, sobald die Verbindung wieder da ist.",
  backHome: "Zurück zum Hafen",
  placingHint: "Ziehen bewegt ein Schiff, zweimal Tippen dreht es.",
  firingHint: "Wähle ein feindliches Feld, um zu feuern.",
  stepper: {
    first: "Anfang",
    previous: "Zurück",
    play: "Abspielen",
    pause: "Pause",
    next: "Weiter",
    last: "Ende",
    go: "Los",
  },
};
