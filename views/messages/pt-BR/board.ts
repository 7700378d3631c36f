import type { Outcome } from "../../../src/engine/board/chart.ts";
import type { CellState } from "../../../src/engine/match/view.ts";
import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";

const states: Record<CellState, string> = {
  unknown: "desconhecida",
  water: "mar",
  ship: "navio",
  miss: "água",
  hit: "acerto",
  sunk: "afundado",
  clear: "livre",
};
const deeds: Record<Outcome, string> = { miss: "errou", hit: "acertou", sunk: "afundou um navio" };

export const board: Messages["board"] = {
  ships: {
    carrier: "Porta-aviões",
    cruiser: "Cruzador",
    destroyer: "Destróier",
    submarine: "Submarino",
    patrol: "Patrulheiro",
    launch: "Bote",
  },
  cell: (name, state) => `${name}, ${states[state]}`,
  enemySea: "Águas inimigas",
  ownSea: "Sua frota",
  ownHunt: "Sua caçada",
  huntOf: (name) => `Caçada de ${name}`,
  duel: "A corrida",
  duelDetail: "Onde o outro lado atira é segredo. Os números dele mudam a cada rodada completa.",
  aimed: (count, shots) => `Na mira: ${count}/${shots}`,
  cellsLabel: "Ou digite as casas",
  afloat: (count) => plural(count, { other: "# à tona" }),
  shipAfloat: "à tona",
  shipSunk: "afundado",
  shipLength: (length) => plural(length, { one: "# casa", other: "# casas" }),
  log: "Últimos tiros",
  noShots: "Nenhum tiro ainda",
  youDid: (outcome) => `Você ${deeds[outcome]}`,
  theyDid: (outcome) => `O adversário ${deeds[outcome]}`,
  someoneDid: (name, outcome) => `${name} ${deeds[outcome]}`,
  cellLabel: "Ou digite uma casa",
  cellExample: "E5",
  fire: "Fogo",
  aimFirst: "Mirar primeiro e atirar com outro toque",
  pickShip: "Escolha um navio",
  shuffle: "Sortear",
  rotate: "Girar",
  ready: "Pronto",
  fleetLabel: "Ou digite sua frota",
  setFleet: "Posicionar",
  placingHelp: "Arraste um navio, ou toque nele e depois no mar. Toque de novo para girar.",
  placingKeys: "Teclas: as setas movem, Enter pega e solta, R gira e Esc cancela.",
  placingHelpPlain: "Escolha um navio da lista e aperte a casa onde ele deve começar, ou Girar.",
  dropOverlap: "Navios não podem se sobrepor: ele fica onde estava.",
  dropTouch: "Navios não se tocam nem nos cantos: ele fica onde estava.",
  dropOffSea: "Isso é fora do mar: o navio fica onde estava.",
  typedNotSet: "A frota digitada não foi posicionada. Aperte Posicionar, ou Pronto de novo para manter a do mar.",
  figures: "A partida em números",
  you: "Você",
  shots: "Tiros",
  hits: "Acertos",
  accuracy: "Precisão",
  shipsSunk: "Afundou",
  share: percent,
  rematch: "Revanche",
  lastShip: "Último navio!",
  ribbonSunk: (kinds) =>
    kinds[0] && kinds.length === 1 ? `Afundou! ${board.ships[kinds[0]]}` : `${kinds.length} navios afundados!`,
  ribbonLost: (kinds) =>
    kinds[0] && kinds.length === 1 ? `Você perdeu: ${board.ships[kinds[0]]}` : `${kinds.length} navios perdidos`,
};
