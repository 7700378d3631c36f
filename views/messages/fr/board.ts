import type { Outcome } from "../../../src/engine/board/chart.ts";
import type { CellState } from "../../../src/engine/match/view.ts";
import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";
import { ofName } from "./of-name.ts";

const states: Record<CellState, string> = {
  unknown: "inconnue",
  water: "eau",
  ship: "navire",
  miss: "raté",
  hit: "touché",
  sunk: "coulé",
  clear: "vide",
};
const deeds: Record<Outcome, string> = { miss: "raté", hit: "touché", sunk: "coulé un navire" };

export const board: Messages["board"] = {
  ships: {
    carrier: "Porte-avions",
    cruiser: "Croiseur",
    destroyer: "Torpilleur",
    submarine: "Sous-marin",
    patrol: "Patrouilleur",
    launch: "Canot",
  },
  cell: (name, state) => `${name}, ${states[state]}`,
  enemySea: "Eaux ennemies",
  ownSea: "Ta flotte",
  ownHunt: "Ta chasse",
  huntOf: (name) => `Chasse ${ofName(name)}`,
  duel: "La course",
  duelDetail: "Les cases visées par l’autre camp restent secrètes. Ses chiffres changent après chaque manche.",
  aimed: (count, shots) => `En joue : ${count}/${shots}`,
  cellsLabel: "Ou saisis les cases",
  afloat: (count) => plural(count, { other: "# à flot" }),
  shipAfloat: "à flot",
  shipSunk: "coulé",
  shipLength: (length) => plural(length, { one: "# case", other: "# cases" }),
  log: "Derniers tirs",
  noShots: "Pas encore de tir",
  youDid: (outcome) => `Tu as ${deeds[outcome]}`,
  theyDid: (outcome) => `L’adversaire a ${deeds[outcome]}`,
  someoneDid: (name, outcome) => `${name} a ${deeds[outcome]}`,
  cellLabel: "Ou saisis une case",
  cellExample: "E5",
  fire: "Feu",
  aimFirst: "Viser d’abord, tirer au second appui",
  pickShip: "Choisis un navire",
  shuffle: "Mélanger",
  rotate: "Tourner",
  ready: "Prêt",
  fleetLabel: "Ou saisis ta flotte",
  setFleet: "Placer",
  placingHelp: "Fais glisser un navire, ou appuie dessus puis sur la mer. Appuie encore pour le tourner.",
  placingKeys: "Clavier : les flèches déplacent, Entrée prend et pose, R tourne, Échap annule.",
  placingHelpPlain: "Choisis un navire dans la liste, puis appuie sur sa case de départ, ou sur Tourner.",
  dropOverlap: "Les navires ne se chevauchent pas : il reste où il était.",
  dropTouch: "Pas de contact, même par un coin : il reste où il était.",
  dropOffSea: "C’est hors de la mer : le navire reste où il était.",
  typedNotSet: "La flotte saisie n’est pas placée. Appuie sur Placer, ou encore sur Prêt pour garder celle en mer.",
  figures: "La partie en chiffres",
  you: "Toi",
  shots: "Tirs",
  hits: "Tirs au but",
  accuracy: "Précision",
  shipsSunk: "Navires coulés",
  share: percent,
  rematch: "Revanche",
  lastShip: "Dernier navire !",
  ribbonSunk: (kinds) =>
    kinds[0] && kinds.length === 1 ? `Coulé ! ${board.ships[kinds[0]]}` : `${kinds.length} navires coulés !`,
  ribbonLost: (kinds) =>
    kinds[0] && kinds.length === 1 ? `Perdu : ${board.ships[kinds[0]]}` : `${kinds.length} navires perdus`,
};
