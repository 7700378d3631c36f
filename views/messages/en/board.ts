import type { Outcome } from "../../../src/engine/board/chart.ts";
import type { ShipKind } from "../../../src/engine/board/rules.ts";
import type { CellState } from "../../../src/engine/match/view.ts";
import { percent, plural } from "./formats.ts";

const ships: Record<ShipKind, string> = {
  carrier: "Carrier",
  cruiser: "Cruiser",
  destroyer: "Destroyer",
  submarine: "Submarine",
  patrol: "Patrol boat",
  launch: "Launch",
};

const states: Record<CellState, string> = {
  unknown: "unknown",
  water: "water",
  ship: "ship",
  miss: "miss",
  hit: "hit",
  sunk: "sunk",
  clear: "clear",
};

const deeds: Record<Outcome, string> = { miss: "missed", hit: "hit", sunk: "sank a ship" };

export const board = {
  ships,
  cell: (name: string, state: CellState): string => `${name}, ${states[state]}`,
  enemySea: "Enemy waters",
  ownSea: "Your fleet",
  ownHunt: "Your hunt",
  huntOf: (name: string): string => `${name}’s hunt`,
  duel: "The race",
  duelDetail: "Where the other side fires stays secret. Its counts change after each full round.",
  aimed: (count: number, shots: number): string => `Aimed ${count} of ${shots}`,
  cellsLabel: "Or type the cells",
  afloat: (count: number): string => plural(count, { other: "# afloat" }),
  shipAfloat: "afloat",
  shipSunk: "sunk",
  shipLength: (length: number): string => plural(length, { one: "# cell", other: "# cells" }),
  log: "Latest shots",
  noShots: "No shots yet",
  youDid: (outcome: Outcome): string => `You ${deeds[outcome]}`,
  theyDid: (outcome: Outcome): string => `They ${deeds[outcome]}`,
  someoneDid: (name: string, outcome: Outcome): string => `${name} ${deeds[outcome]}`,
  cellLabel: "Or type a cell",
  cellExample: "E5",
  fire: "Fire",
  aimFirst: "Aim first, fire with a second tap",
  pickShip: "Pick a ship",
  shuffle: "Shuffle",
  rotate: "Rotate",
  ready: "Ready",
  fleetLabel: "Or type your fleet",
  setFleet: "Set fleet",
  placingHelp: "Drag a ship, or tap it and then tap the sea. Tap it again to turn it.",
  placingKeys: "Keys: arrows move, Enter picks up and puts down, R turns, Escape cancels.",
  placingHelpPlain: "Pick a ship from the list, then press the cell where it should start, or Rotate.",
  dropOverlap: "Ships can’t overlap, so that one stays where it was.",
  dropTouch: "Ships can’t touch, even at a corner, so that one stays where it was.",
  dropOffSea: "That is off the sea, so the ship stays where it was.",
  typedNotSet: "The fleet that you typed isn’t set. Press Set fleet, or Ready again to keep the one on the sea.",
  figures: "The match in figures",
  you: "You",
  shots: "Shots",
  hits: "Hits",
  accuracy: "Accuracy",
  shipsSunk: "Ships sunk",
  share: percent,
  rematch: "Rematch",
  lastShip: "Last ship!",
  ribbonSunk: (kinds: readonly ShipKind[]): string =>
    kinds[0] && kinds.length === 1 ? `${ships[kinds[0]]} sunk!` : `${kinds.length} ships sunk!`,
  ribbonLost: (kinds: readonly ShipKind[]): string =>
    kinds[0] && kinds.length === 1 ? `${ships[kinds[0]]} lost` : `${kinds.length} ships lost`,
};
