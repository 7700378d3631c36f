import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const problems: Messages["problems"] = {
  notice: (title, detail) => `${title}. ${detail}`,
  retryIn: (seconds) => `Versuch es in ${duration(seconds)} wieder.`,
  "not-found": {
    title: "Nichts als offene See",
    detail: "Unter dieser Adresse gibt es keine Seite. Prüf den Link, oder beginne auf der Startseite.",
  },
  "no-such-match": {
    title: "Diese Partie gibt es nicht",
    detail: "Dieser Link führt zu keiner Partie. Prüf, ob er ganz kopiert wurde.",
  },
  "no-such-item": {
    title: "Das führt der Laden nicht",
    detail: "Es wurde nichts gekauft. Öffne den Laden neu, um sein Angebot zu sehen.",
  },
  "no-such-player": {
    title: "Diesen Spieler gibt es nicht",
    detail: "Vielleicht wurde das Konto gelöscht. Prüf sonst, ob der Link ganz kopiert wurde.",
  },
  "no-such-puzzle": {
    title: "Dieses Rätsel gibt es nicht",
    detail: "Ein Rätsel aus einer Partie kann nur öffnen, wer den Schuss abgegeben hat.",
  },
  "island-locked": { title: "Diese Insel ist noch gesperrt", detail: "Gewinn die Insel davor, dann ist der Weg frei." },
  "no-such-friend": {
    title: "Nicht unter deinen Freunden",
    detail: "Diese Seite öffnet sich nur für zwei, die schon gegeneinander gespielt haben.",
  },
  "too-many-daily": {
    title: "Zu viele Partien auf einmal",
    detail: "Möglich sind 50 Partien mit einem Tag pro Zug, und jemand von euch hat so viele. Beendet zuerst eine.",
  },
  "no-such-tournament": {
    title: "Dieses Turnier gibt es nicht",
    detail: "Prüf den Code oder den Link mit der Turnierleitung.",
  },
  "room-expired": {
    title: "Dieser Raum ist abgelaufen",
    detail: "Niemand kam rechtzeitig. Bitte um einen neuen Link, oder öffne selbst einen Raum.",
  },
  "room-cancelled": {
    title: "Dieser Raum wurde geschlossen",
    detail: "Der Gastgeber hat abgesagt. Bitte um einen neuen Link, oder öffne selbst einen Raum.",
  },
  "variant-fires-once": {
    title: "In diesem Spiel gibt es keinen Extraschuss",
    detail: "Nach jedem Zug ist die andere Seite dran. Geh zurück und wähle eines von beiden.",
  },
  "salvo-fires-once": {
    title: "Kein Extraschuss bei einer Salve",
    detail:
      "Ihre Schüsse schlagen zugleich ein, also gibt es keinen einzelnen Treffer zum Nachsetzen. Geh zurück und wähle eins von beiden.",
  },
  "duel-fires-once": {
    title: "Kein Extraschuss im fairen Duell",
    detail: "Wer dranbliebe, verriete einen Treffer vor dem Ende der Runde. Geh zurück und wähle eins von beiden.",
  },
  "signed-out": {
    title: "Du wurdest abgemeldet",
    detail: "Nichts wurde geändert. Hol dein Konto mit seiner E-Mail-Adresse zurück, oder fang als Gast neu an.",
  },
  suspended: {
    title: "Du bist gesperrt",
    detail: "Du kannst vorerst nicht spielen. Die Startseite sagt, warum und wie lange.",
  },
  "cookies-needed": {
    title: "Online spielen braucht Cookies",
    detail:
      "Dieser Browser speichert keine für diese Seite und kann deinen Platz nicht halten. Erlaube sie und versuch es noch einmal, oder spiel offline.",
  },
  "bad-form": {
    title: "Das Formular war nicht lesbar",
    detail: "Es wurde nichts geändert. Geh zurück, lade die Seite neu und versuch es noch einmal.",
  },
  "foreign-origin": {
    title: "Das kam von einer anderen Website",
    detail:
      "Es wurde nichts geändert. Öffne Flotilla unter der üblichen Adresse und versuch es noch einmal. Wenn du es betreibst, prüf PUBLIC_URL.",
  },
  "too-large": { title: "Das war zu lang", detail: "Es wurde nichts geändert. Geh zurück und sende etwas Kürzeres." },
  "too-many-requests": {
    title: "Langsame Fahrt",
    detail: "Zu viele Seiten wurden auf einmal abgerufen, von dir oder anderen in deinem Netz.",
  },
  "too-many-actions": {
    title: "Langsame Fahrt",
    detail:
      "Zu viele Knöpfe wurden auf einmal gedrückt, von dir oder anderen in deinem Netz. Es wurde nichts geändert.",
  },
  "too-many-reviews": {
    title: "Langsame Fahrt",
    detail: "Zu viele Analysen oder Profile wurden auf einmal abgerufen, von dir oder anderen in deinem Netz.",
  },
  "too-many-drawings": {
    title: "Langsame Fahrt",
    detail:
      "Zu viele Wiederholungen, Analysen oder Bilder wurden auf einmal geöffnet, von dir oder anderen in deinem Netz.",
  },
  "too-many-downloads": {
    title: "Langsame Fahrt",
    detail: "In dieser Stunde wurden zu oft Daten heruntergeladen, von dir oder anderen in deinem Netz.",
  },
  "too-many-reports": {
    title: "Langsame Fahrt",
    detail: "In dieser Stunde wurden zu viele Spieler gemeldet oder blockiert, von dir oder anderen in deinem Netz.",
  },
  "too-many-rooms": {
    title: "Der Hafen ist voll",
    detail:
      "In dieser Stunde wurden zu viele Räume, Partien und Challenges eröffnet, von dir oder anderen in deinem Netz.",
  },
  "too-many-guests": {
    title: "Der Hafen ist voll",
    detail: "In dieser Stunde kamen zu viele neue Spieler aus deinem Netz. Prüf, ob dein Browser Cookies behält.",
  },
  "too-many-streams": {
    title: "Zu viele Live-Seiten",
    detail: "Diese Seite kann erst folgen, wenn andere geschlossen werden, bei dir oder in deinem Netz.",
  },
  unavailable: {
    title: "Nebel im Hafen",
    detail: "Der Server erreicht gerade seine Datenbank nicht. Die Partien sind sicher, und ihre Uhren stehen still.",
  },
  draining: {
    title: "Vorerst keine neuen Partien",
    detail: "Der Betreiber lässt die laufenden zu Ende gehen. Versuch es bald wieder, oder spiele offline.",
  },
  fault: {
    title: "Da ging etwas schief",
    detail: "Der Fehler liegt bei uns und wurde protokolliert. Versuch es gleich noch einmal.",
  },
};
