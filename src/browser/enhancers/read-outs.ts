import { READ_OUT_KEYS, type Topic } from "../../../views/board/read-out-keys.ts";
import { announce, worded } from "../announce.ts";
import { all, around, byId, on } from "../dom.ts";
import { labelOf, pointOfCell } from "./cursor.ts";
import { shortcutOf } from "./shortcuts.ts";

type Reader = (side: HTMLElement, cell: HTMLElement) => (string | undefined)[];

const READERS: Readonly<Record<Topic, Reader>> = {
  row: (side, cell) => [worded("row", pointOfCell(cell).row + 1, lineThrough(side, cell, "row"))],
  column: (side, cell) => [worded("column", cell.dataset.cell?.[0], lineThrough(side, cell, "column"))],
  ships: (side) =>
    byId("arrange")
      ? (byId("fleet")?.getAttribute("value") ?? "").split(" ").map(placedWords)
      : listed("shipsLeft", "noShipsLeft", all(".fleet li:not(.gone) .name", side).map(textOf)),
  hits: (side) =>
    listed(
      "openHits",
      "noOpenHits",
      all("[data-state=hit]", side).map(({ dataset }) => dataset.cell),
    ),
  time: () => {
    const clock = byId("clock");
    return [all("#words h1")[0]?.textContent, clock ? worded("timeLeft", textOf(clock)) : worded("noClock")];
  },
};

/**
 * Adds keys that read the board aloud. They work only with the focus in a sea, because single-key shortcuts would get
 * in the way of typing and of speech input.
 */
export function enhanceReadOuts(): void {
  on("keydown", (event) => {
    const cell = around(event, "[data-cell]");
    const side = around(event, ".side");
    if (!cell || !side) return;
    const key = shortcutOf(event);
    const topic = (READ_OUT_KEYS as Record<string, Topic>)[key];
    if (topic) announce(...READERS[topic](side, cell));
    else if (key === "?") byId<HTMLDialogElement>("keys-dialog")?.showModal();
    else return;
    event.preventDefault();
  });
}

export function shipName(index: number): string | undefined {
  return all(".picker .name")[index]?.firstChild?.textContent?.trim();
}

/** Says in words where a ship lies, given its notation. */
export function placedWords(notation: string, index: number): string {
  const [first, last] = notation.split("-");
  return worded("placed", shipName(index), last ? worded("span", first, last) : first);
}

function textOf(element: Element): string {
  return element.textContent;
}

function listed(some: string, none: string, items: (string | undefined)[]): string[] {
  return [worded(items.length > 0 ? some : none, items.join(", "))];
}

/** Neighbouring cells in the same state are read as one range, since ten separate cells are hard to remember. */
function lineThrough(side: HTMLElement, cell: HTMLElement, axis: "row" | "column"): string {
  const line = all("[data-cell]", side).filter((other) => pointOfCell(other)[axis] === pointOfCell(cell)[axis]);
  const stretches: string[] = [];
  let start = 0;
  line.forEach((each, index) => {
    if (line[index + 1]?.dataset.state === each.dataset.state) return;
    stretches.push(index === start ? labelOf(each) : worded("span", line[start]?.dataset.cell, labelOf(each)));
    start = index + 1;
  });
  return stretches.join("; ");
}
