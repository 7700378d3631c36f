import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const inbox: Messages["inbox"] = {
  title: "Postfach",
  empty: "Nichts wartet auf dich.",
  waiting: (count) => plural(count, { other: "# offen" }),
  more: (count) => plural(count, { other: "# mehr in deinem Postfach" }),
  left: (seconds) => `Noch ${timeLeft(seconds)}`,
  turn: (name) => `Du bist dran gegen ${name}`,
  start: (name) => `Deine Partie mit ${name} ist bereit`,
  invitation: (name) => `${name} lädt dich zu einer Partie ein`,
  rematch: (name) => `${name} will eine Revanche`,
  won: (name) => `Du hast ${name} besiegt`,
  lost: (name) => `${name} hat dich besiegt`,
  drawn: (name) => `Unentschieden gegen ${name}`,
  declined: (name) => `${name} hat deine Einladung abgelehnt`,
  expired: (name) => `Deine Einladung an ${name} ist abgelaufen`,
  challenge: (name) => `${name} hat deine Challenge gespielt`,
  play: "Spielen",
  open: "Öffnen",
  dismiss: "Ausblenden",
  push: {
    title: "Mitteilungen",
    detail: "Erfahre von deinem Zug, einer Einladung, einem Ergebnis und den letzten zwei Stunden.",
    on: "Einschalten",
    off: "Ausschalten",
    isOn: "Sie sind in diesem Browser eingeschaltet.",
    unsupported:
      "Dieser Browser kann sie hier nicht zeigen. Sie brauchen HTTPS und JavaScript, und auf dem iPhone die installierte App.",
    failed: "Sie ließen sich nicht einschalten. Prüf, ob dieser Browser sie erlaubt, und versuch es noch einmal.",
    reminder: "Noch zwei Stunden",
  },
};
