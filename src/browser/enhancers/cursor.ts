import type { Point } from "../../engine/cell.ts";
import { all, around, on } from "../dom.ts";
import { hear } from "../signals.ts";

export const CELL = ".sea button";

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function pointOfCell(cell: HTMLElement): Point {
  const name = cell.dataset.cell ?? "";
  return { column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 };
}

export function focusCell({ column, row }: Point): void {
  all(".cells:has(button)")[row]?.querySelectorAll("button")[column]?.focus();
}

/** Makes the sea that can be acted on one tab stop, with the arrows moving inside it. */
export function enhanceCursor(): void {
  const rove = (stop?: HTMLElement): void => {
    const cells = all(CELL);
    const current = stop ?? cells.find((cell) => cell.tabIndex === 0);
    for (const cell of cells) cell.tabIndex = cell === current ? 0 : -1;
  };
  rove();
  hear("drawn", () => rove());

  on("focusin", (event) => rove(around(event, CELL) ?? undefined));

  on("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    const cell = around(event, CELL);
    // With nothing focused, as after the Ready button has gone, an arrow goes to the sea.
    const stop = cell ?? (event.target === document.body && all(`${CELL}[tabindex="0"]`)[0]);
    if (!stop) return;
    event.preventDefault();
    const { column, row } = pointOfCell(stop);
    focusCell(cell ? { column: column + step[0], row: row + step[1] } : { column, row });
  });
}
