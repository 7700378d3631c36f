import { areaOf, lineThrough, WEAPONS } from "../../engine/board/weapons.ts";
import { announce } from "../announce.ts";
import { all, around, byId, on } from "../dom.ts";
import { hear } from "../signals.ts";
import { labelOf } from "./cursor.ts";
import { DISARMED_MS } from "./second-taps.ts";
import { shortcutOf } from "./shortcuts.ts";

const CELLS = "[data-use=fire] button";

/**
 * The cell at which a weapon was last used. It ignores the pointer until shortly after the outcome is drawn, so that a
 * double tap does not also fire a shot. `guardSecondTaps` does not cover it, because the cell was there before the tap.
 */
let confirmed: { readonly cell: HTMLElement; until: number } | undefined;

function chosen(name: string): HTMLInputElement | undefined {
  return all<HTMLInputElement>(`#weapons [name=${name}]:checked`)[0];
}

/** Marks the cells that the chosen weapon would cover if it were aimed at this one, and returns them. */
function preview(aim: HTMLElement | undefined): HTMLElement[] {
  const cells = all(CELLS);
  const size = Math.sqrt(cells.length);
  const weapon = WEAPONS.find((name) => name === chosen("weapon")?.value);
  const at = aim ? cells.indexOf(aim) : -1;
  const aimed = weapon === "torpedo" ? lineThrough(at, chosen("along")?.value ?? "", size) : [at];
  const area = weapon && aim ? areaOf(weapon, aimed, size) : [];
  return cells.filter((cell, index) => cell.toggleAttribute("data-covered", area.includes(index)));
}

function aimedCell(): HTMLElement | undefined {
  return all(`${CELLS}[data-aimed]`)[0];
}

/** Shows what a weapon would cover, and holds it back until its cell is pressed a second time. */
export function enhanceWeapons(): void {
  // Until now the weapons could not be chosen, since a press would have used one with no preview.
  document.body.classList.add("previews-weapons");

  for (const type of ["pointerover", "focusin"] as const) {
    on(type, (event) => {
      const cell = byId("weapons") && around(event, CELLS);
      if (cell) preview(aimedCell() ?? cell);
    });
  }

  on("change", (event) => {
    const typed = all<HTMLSelectElement>("#typed-weapon select")[0];
    if (event.target === typed) all(`#weapons [value=${typed.value}]`)[0]?.click();
    if (!around(event, "#weapons")) return;
    if (typed) typed.value = chosen("weapon")?.value ?? "";
    aimedCell()?.removeAttribute("data-aimed");
    const cells = all(CELLS);
    // Until the player points somewhere, the weapon's shape is shown in the middle of the sea.
    const middle = cells[(cells.length - Math.sqrt(cells.length)) / 2 - 1];
    preview(cells.find((cell) => cell === document.activeElement) ?? middle);
  });

  // This listens before the others do, which would take a press for a plain shot.
  document.addEventListener("click", aimFirst, true);

  hear("drawn", () => {
    if ((chosen("weapon")?.value ?? "shot") === "shot" && all("[data-covered]").length > 0) cancelAim();
  });
  hear("settled", () => {
    if (confirmed?.until === Infinity) confirmed.until = performance.now() + DISARMED_MS;
  });

  on("keydown", (event) => {
    if (!byId("weapons") || !around(event, CELLS)) return;
    const key =
      event.code.startsWith("Digit") && !event.ctrlKey && !event.metaKey && !event.altKey
        ? event.code.slice(5)
        : shortcutOf(event);
    const choice = all<HTMLInputElement>("#weapons [name=weapon]")[Number(key) - 1];
    if (choice) choose(choice);
    else if (key === "w") readOut();
    else if (key === "escape") all("#weapons .shot input")[0]?.click();
  });
}

function cancelAim(): void {
  aimedCell()?.removeAttribute("data-aimed");
  preview(undefined);
}

function aimFirst(event: MouseEvent): void {
  const cell = around(event, CELLS);
  const isRepeat = cell === confirmed?.cell && event.detail > 0 && performance.now() < confirmed.until;
  // A weapon that cannot be used is sent at once, to be refused with the reason.
  const isArmed = chosen("weapon")?.closest(".shot, .unready") === null;
  if (!cell || !(isArmed || isRepeat)) return;
  event.stopPropagation();
  const aimed = aimedCell();
  aimed?.removeAttribute("data-aimed");
  cell.removeAttribute("data-pressed");
  if (cell === aimed) {
    cell.dataset.pending = "";
    confirmed = { cell, until: Infinity };
    return;
  }
  event.preventDefault();
  if (isRepeat || "pending" in cell.dataset) return;
  cell.dataset.aimed = "";
  const covered = preview(cell).map(({ dataset }) => dataset.cell);
  announce(covered.join(", "), byId("weapons")?.dataset.confirm);
}

/** Choosing the torpedo again turns it. */
function choose(choice: HTMLInputElement): void {
  const turns = choice.checked && choice.value === "torpedo";
  const input = turns ? all("#weapons [name=along]:not(:checked)")[0] : choice;
  input?.click();
  announce(
    ...(turns && input
      ? [labelOf(input)]
      : all("b, small", choice.parentElement ?? choice).map((part) => part.textContent)),
  );
}

function readOut(): void {
  const charges = all(".plate .charges").map(
    (count) => `${count.closest(".who")?.querySelector("b")?.textContent}: ${labelOf(count)}`,
  );
  announce(...charges.reverse(), ...all("[data-use=fire] .readings").map(labelOf));
}
