import type { Point } from "../../engine/board/cell.ts";
import { all, around, on } from "../dom.ts";
import { hear } from "../signals.ts";

const SEA = ".sea:has(button), .side .sea";
const CELL = "[data-cell]";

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

export function labelOf(cell: HTMLElement): string {
  return cell.getAttribute("aria-label") ?? "";
}

export function focusCell({ column, row }: Point, sea = all(SEA)[0]): void {
  (all(".cells", sea)[row]?.children[column] as HTMLElement | undefined)?.focus();
}

/** Makes each sea one tab stop, with the arrows moving inside it. */
export function enhanceCursor(): void {
  const prepare = (): void => {
    for (const sea of all(SEA)) {
      rove(sea);
      takeKeys(sea);
    }
  };
  prepare();
  hear("drawn", prepare);

  on("focusin", (event) => {
    const sea = around(event, SEA);
    if (sea) rove(sea, around(event, CELL));
  });

  on("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    const sea = around(event, SEA);
    // With nothing focused, as after the Ready button has gone, an arrow goes to the sea.
    const stop = sea ? around(event, CELL) : event.target === document.body && all('.sea button[tabindex="0"]')[0];
    if (!stop) return;
    event.preventDefault();
    const { column, row } = pointOfCell(stop);
    if (sea) focusCell({ column: column + step[0], row: row + step[1] }, sea);
    else stop.focus();
  });
}

function rove(sea: HTMLElement, to?: HTMLElement | null): void {
  const cells = all(CELL, sea);
  const stop = to ?? cells.find((cell) => cell.tabIndex === 0) ?? cells[0];
  for (const cell of cells) {
    const order = cell === stop ? "0" : "-1";
    if (cell.getAttribute("tabindex") !== order) cell.setAttribute("tabindex", order);
  }
}

/**
 * Gives a sea the application role, without which a screen reader keeps arrows and letters for itself. The role is set
 * here because a sea handles no keys with scripts off.
 */
function takeKeys(sea: HTMLElement): void {
  const name = sea.closest(".side")?.getAttribute("aria-labelledby");
  if (!name || sea.hasAttribute("role")) return;
  sea.setAttribute("role", "application");
  sea.setAttribute("aria-labelledby", name);
  sea.setAttribute("aria-describedby", "sea-hint");
}
