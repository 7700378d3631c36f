import type { PlacingRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { list, plural } from "./formats.ts";

export const refusals: Sentences<PlacingRefusal> = {
  "no-cell-given": () => "Gib ein Zielfeld ein, etwa E5.",
  "unclear-cell": ({ part }) => `„${part}“ ist kein Feld. Gib Buchstabe und Zahl ein, etwa E5.`,
  "unclear-ship": ({ part }) => `„${part}“ ist kein Schiff. Gib beide Enden ein, etwa A1-A5.`,
  "not-straight": ({ part }) => `${part} ist nicht gerade. Schiffe liegen waagerecht oder senkrecht.`,
  "off-sea": ({ part }) => `${part} liegt außerhalb des Meers.`,
  overlap: ({ part, other }) => `${part} überlappt ${other}.`,
  touch: ({ part, other }) => `${part} berührt ${other}, und das dürfen Schiffe nicht.`,
  "ship-count": ({ found, lengths }) =>
    `Das ${plural(found, { one: "ist # Schiff", other: "sind # Schiffe" })}. Eine Flotte hat ${lengths.length}, mit ${list(lengths)} Feldern.`,
  "ship-length": ({ part, lengths }) => `${part} hat die falsche Länge. Die Schiffe haben ${list(lengths)} Felder.`,
  "no-ship-picked": () => "Wähle erst ein Schiff aus der Liste.",
  "no-room-to-turn": () => "Zum Drehen fehlt der Platz. Beweg erst ein anderes Schiff.",
  "no-such-cell": () => "Dieses Feld liegt außerhalb des Meers.",
  "already-fired": ({ part }) => `Auf ${part} hast du schon gefeuert.`,
  "known-clear": ({ part }) => `${part} ist frei: Es grenzt an ein versenktes Schiff.`,
  "too-few-shots": ({ given, needed }) =>
    plural(needed - given, {
      one: "Ziel noch auf # Feld und feuere dann.",
      other: "Ziel noch auf # Felder und feuere dann.",
    }),
  "too-many-shots": ({ needed }) =>
    plural(needed, {
      one: "Die Salve hat # Schuss. Drück ein Zielfeld, um es freizugeben.",
      other: "Die Salve hat # Schüsse. Drück ein Zielfeld, um es freizugeben.",
    }),
  "unclear-line": () => "Ein Torpedo braucht eine Zeile oder Spalte, etwa 5 oder E.",
  "no-such-weapon": () => "Diese Waffe gibt es in diesem Spiel nicht.",
  "sonar-used": () => "Das Sonar geht nur einmal pro Zug.",
  "nothing-open": () => "Dort ist schon jedes Feld bekannt.",
  "too-few-charges": ({ charges, cost }) => `Das kostet ${cost} Ladungen, und du hast ${charges}.`,
  "not-your-turn": () => "Du bist noch nicht dran.",
  stale: () => "Die Partie war schon weiter, der Schuss fiel nicht. So steht es jetzt.",
  "not-begun": () => "Die Partie hat noch nicht begonnen.",
  "already-begun": () => "Die Partie hat schon begonnen.",
  "fleet-locked": () => "Deine Flotte steht schon fest und lässt sich nicht mehr bewegen.",
  "no-battle-yet": () => "Das Gefecht beginnt, wenn beide Flotten bereit sind.",
  "match-over": () => "Diese Partie ist vorbei.",
};
