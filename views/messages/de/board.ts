import type { Outcome } from "../../../src/engine/board/chart.ts";
import type { CellState } from "../../../src/engine/match/view.ts";
import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";

const states: Record<CellState, string> = {
  unknown: "unbekannt",
  water: "Wasser",
  ship: "Schiff",
  miss: "daneben",
  hit: "Treffer",
  sunk: "versenkt",
  clear: "frei",
};
const deeds: Record<Outcome, string> = { miss: "daneben", hit: "Treffer", sunk: "versenkt" };

export const board: Messages["board"] = {
  ships: {
    carrier: "Träger",
    cruiser: "Kreuzer",
    destroyer: "Zerstörer",
    submarine: "U-Boot",
    patrol: "Schnellboot",
    launch: "Barkasse",
  },
  cell: (name, state) => `${name}, ${states[state]}`,
  enemySea: "Feindgewässer",
  ownSea: "Deine Flotte",
  ownHunt: "Deine Jagd",
  huntOf: (name) => `Jagd von ${name}`,
  duel: "Das Rennen",
  duelDetail: "Wohin die Gegenseite feuert, bleibt geheim. Ihre Zahlen ändern sich nach jeder vollen Runde.",
  aimed: (count, shots) => `Ziele: ${count}/${shots}`,
  cellsLabel: "Oder Felder eingeben",
  afloat: (count) => plural(count, { other: "# übrig" }),
  shipAfloat: "schwimmt",
  shipSunk: "versenkt",
  shipLength: (length) => plural(length, { one: "# Feld", other: "# Felder" }),
  log: "Letzte Schüsse",
  noShots: "Noch kein Schuss",
  youDid: (outcome) => `Du: ${deeds[outcome]}`,
  theyDid: (outcome) => `Gegner: ${deeds[outcome]}`,
  someoneDid: (name, outcome) => `${name}: ${deeds[outcome]}`,
  cellLabel: "Oder Feld eingeben",
  cellExample: "E5",
  fire: "Feuer",
  aimFirst: "Erst zielen, mit zweitem Tippen feuern",
  pickShip: "Wähle ein Schiff",
  shuffle: "Mischen",
  rotate: "Drehen",
  ready: "Bereit",
  fleetLabel: "Oder Flotte eingeben",
  setFleet: "Aufstellen",
  placingHelp: "Zieh ein Schiff, oder tipp es an und dann aufs Meer. Noch ein Tippen dreht es.",
  placingKeys: "Tasten: Pfeile bewegen, Enter nimmt auf und setzt ab, R dreht, Esc bricht ab.",
  placingHelpPlain: "Wähle ein Schiff aus der Liste und drück dann auf sein Startfeld oder auf Drehen.",
  dropOverlap: "Dort liegt schon ein Schiff. Dieses bleibt, wo es war.",
  dropTouch: "Keine Berührung, auch nicht über Eck. Es bleibt, wo es war.",
  dropOffSea: "Das liegt außerhalb. Das Schiff bleibt, wo es war.",
  typedNotSet:
    "Deine Eingabe ist nicht aufgestellt. Drück Aufstellen, oder noch einmal Bereit für die Flotte auf dem Meer.",
  figures: "Die Partie in Zahlen",
  you: "Du",
  shots: "Schüsse",
  hits: "Treffer",
  accuracy: "Quote",
  shipsSunk: "Versenkt",
  share: percent,
  rematch: "Revanche",
  lastShip: "Letztes Schiff!",
  ribbonSunk: (kinds) =>
    kinds[0] && kinds.length === 1 ? `${board.ships[kinds[0]]} versenkt!` : `${kinds.length} Schiffe versenkt!`,
  ribbonLost: (kinds) =>
    kinds[0] && kinds.length === 1 ? `${board.ships[kinds[0]]} verloren` : `${kinds.length} Schiffe verloren`,
};
