import type { Cell } from "./cell.ts";
import type { Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";

export type Outcome = "miss" | "hit" | "sunk";
export type Mark = "unknown" | "clear" | Outcome;

interface SunkShip {
  /** The ship's index in the rules' lengths. */
  readonly index: number;
  readonly ship: Ship;
}

/** A shot as everyone learns of it: it names a ship only when that ship sinks. */
export type Shot =
  | { readonly cell: Cell; readonly outcome: "miss" | "hit" }
  | { readonly cell: Cell; readonly outcome: "sunk"; readonly sunk: SunkShip };

/** What a sonar found in the square around a cell. The count goes down as those ship cells are hit. */
interface SonarReading {
  readonly centre: Cell;
  readonly unhit: number;
}

/** What the other side knows of a sea. */
export interface Chart {
  /** One mark per cell. Every cell of a sunk ship is `sunk`, so a `hit` belongs to a ship still afloat. */
  readonly marks: readonly Mark[];
  /** The sunk ships, in the order that they sank. */
  readonly sunk: readonly SunkShip[];
  readonly readings?: readonly SonarReading[];
}

export function blankChart({ size }: Rules): Chart {
  return { marks: new Array<Mark>(size * size).fill("unknown"), sunk: [] };
}

export function isOpen(chart: Chart, cell: Cell): boolean {
  return chart.marks[cell] === "unknown";
}

export function cellsMarked(chart: Chart, mark: Mark): Cell[] {
  const cells: Cell[] = [];
  chart.marks.forEach((other, cell) => {
    if (other === mark) cells.push(cell);
  });
  return cells;
}

export function isSunk(chart: Chart, index: number): boolean {
  return chart.sunk.some((sunk) => sunk.index === index);
}

export function lengthsAfloat(rules: Rules, chart: Chart): number[] {
  return rules.lengths.filter((_, index) => !isSunk(chart, index));
}

/** Whether the seat that fired these shots fires next too. A sonar fires none, and keeps the turn. */
export function keepsTurn({ fireAgain }: Rules, shots: readonly Shot[]): boolean {
  return shots.every(({ outcome }) => fireAgain && outcome !== "miss");
}

export function bestOutcome(shots: readonly Shot[]): Outcome {
  return (["sunk", "hit"] as const).find((best) => shots.some(({ outcome }) => outcome === best)) ?? "miss";
}
