import type { Messages } from "../messages.ts";
import { list } from "./formats.ts";

export const rules: Messages["rules"] = {
  open: "Regeln",
  title: "Regeln dieser Partie",
  close: "Schließen",
  guide: "Anleitung (öffnet neuen Tab)",
  variant: "Spielart",
  switches: "Optionen",
  variants: {
    classic: { name: "Klassisch", detail: "Fünf Schiffe, ein Schuss nach dem anderen." },
    skirmish: {
      name: "Scharmützel",
      detail: "Ein kurzes Spiel auf kleiner See. Fehlschüsse bringen Ladungen, und Ladungen bringen Waffen.",
    },
    salvo: { name: "Salve", detail: "Ein Schuss für jedes deiner übrigen Schiffe. Erst alle zielen, dann feuern." },
    "ten-ships": { name: "Zehn Schiffe", detail: "Ein Schiff mit 4 Feldern, zwei mit 3, drei mit 2 und vier mit 1." },
    "fair-duel": {
      name: "Faires Duell",
      detail:
        "Beide jagen dieselbe Flotte, gedreht oder gespiegelt, mit gleich vielen Zügen. Ein Unentschieden ist möglich.",
    },
  },
  notWithFireAgain: "Nicht mit Extraschuss.",
  notWithVariant: "Nicht in dieser Spielart.",
  goal: "Feuert abwechselnd auf das andere Meer. Wer zuerst die ganze feindliche Flotte versenkt, gewinnt.",
  duelGoal:
    "Feuert abwechselnd, jeder auf die eigene Kopie derselben Flotte. Wer sie in weniger Zügen versenkt, gewinnt.",
  fleet: (size, lengths) =>
    `Jedes Meer misst ${size} mal ${size} und verbirgt Schiffe mit ${list(lengths)} Feldern, waagerecht oder senkrecht.`,
  noTouch: "Schiffe berühren sich nicht",
  noTouchDetail: "Auch nicht über Eck. Sinkt eins, werden die Felder ringsum als frei markiert.",
  mayTouch: "Berühren erlaubt",
  mayTouchDetail: "Zwei Treffer nebeneinander können zu verschiedenen Schiffen gehören.",
  fireAgain: "Nach Treffer noch einmal",
  fireAgainDetail: "Erst ein Fehlschuss beendet den Zug.",
  oneShot: "Ein Schuss pro Zug",
  oneShotDetail: "Der Zug endet, ob du triffst oder nicht.",
  marks: { miss: "Daneben", hit: "Treffer", sunk: "Versenkt", clear: "Frei" },
};
