import type { Outcome } from "../../../src/engine/board/chart.ts";
import type { CellState } from "../../../src/engine/match/view.ts";
import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";

const states: Record<CellState, string> = {
  unknown: "sin explorar",
  water: "mar",
  ship: "barco",
  miss: "agua",
  hit: "tocado",
  sunk: "hundido",
  clear: "despejada",
};
const ownDeeds: Record<Outcome, string> = { miss: "Fallaste", hit: "Acertaste", sunk: "Hundiste un barco" };
const deeds: Record<Outcome, string> = { miss: "falló", hit: "acertó", sunk: "hundió un barco" };

export const board: Messages["board"] = {
  ships: {
    carrier: "Portaaviones",
    cruiser: "Crucero",
    destroyer: "Destructor",
    submarine: "Submarino",
    patrol: "Patrullero",
    launch: "Bote",
  },
  cell: (name, state) => `${name}, ${states[state]}`,
  enemySea: "Aguas enemigas",
  ownSea: "Tu flota",
  ownHunt: "Tu cacería",
  huntOf: (name) => `Cacería de ${name}`,
  duel: "La carrera",
  duelDetail: "Dónde dispara tu rival es secreto. Sus cifras cambian tras cada ronda completa.",
  aimed: (count, shots) => `Blancos: ${count}/${shots}`,
  cellsLabel: "O escribe las casillas",
  afloat: (count) => plural(count, { other: "# a flote" }),
  shipAfloat: "a flote",
  shipSunk: "hundido",
  shipLength: (length) => plural(length, { one: "# casilla", other: "# casillas" }),
  log: "Últimos disparos",
  noShots: "Aún no hay disparos",
  youDid: (outcome) => ownDeeds[outcome],
  theyDid: (outcome) => `Tu rival ${deeds[outcome]}`,
  someoneDid: (name, outcome) => `${name} ${deeds[outcome]}`,
  cellLabel: "O escribe una casilla",
  cellExample: "E5",
  fire: "Fuego",
  aimFirst: "Apuntar primero y disparar con otro toque",
  pickShip: "Elige un barco",
  shuffle: "Mezclar",
  rotate: "Girar",
  ready: "Listo",
  fleetLabel: "O escribe tu flota",
  setFleet: "Colocar",
  placingHelp: "Arrastra un barco, o tócalo y luego toca el mar. Tócalo otra vez para girarlo.",
  placingKeys: "Teclas: las flechas mueven, Intro levanta y suelta, R gira y Esc cancela.",
  placingHelpPlain: "Elige un barco de la lista y pulsa la casilla donde debe empezar, o Girar.",
  dropOverlap: "Los barcos no pueden solaparse: se queda donde estaba.",
  dropTouch: "No pueden tocarse ni en las esquinas: se queda donde estaba.",
  dropOffSea: "Eso queda fuera del mar: el barco sigue donde estaba.",
  typedNotSet: "La flota que escribiste no está colocada. Pulsa Colocar, o Listo otra vez para dejar la del mar.",
  figures: "La partida en cifras",
  you: "Tú",
  shots: "Tiros",
  hits: "Aciertos",
  accuracy: "Precisión",
  shipsSunk: "Hundidos",
  share: percent,
  rematch: "Revancha",
  lastShip: "¡Último barco!",
  ribbonSunk: (kinds) =>
    kinds[0] && kinds.length === 1 ? `¡Hundido! ${board.ships[kinds[0]]}` : `¡${kinds.length} barcos hundidos!`,
  ribbonLost: (kinds) =>
    kinds[0] && kinds.length === 1 ? `Pierdes: ${board.ships[kinds[0]]}` : `Pierdes ${kinds.length} barcos`,
};
