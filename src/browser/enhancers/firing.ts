import { all, around, byId, on } from "../dom.ts";
import { hear } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";

function unmark(attribute: string): void {
  for (const cell of all(`[${attribute}]`)) cell.removeAttribute(attribute);
}

/**
 * Highlights a pressed cell before the shot's result arrives. With the "aim first" setting, one tap selects a cell and
 * a second tap fires.
 */
export function enhanceFiring(): void {
  let aimFirst = settings().aimFirst === true;
  let byTouch = false;

  const setting = byId<HTMLInputElement>("aim-first");
  if (setting) setting.checked = aimFirst;
  hear("settled", () => unmark("data-pending"));

  // A field that hid again as the focus left it would move the next button from under the pointer.
  on("focusin", (event) => around(event, ".on-demand") && document.body.classList.add("typing"));

  on("change", (event) => {
    const box = around<HTMLInputElement>(event, "#aim-first");
    if (!box) return;
    aimFirst = box.checked;
    unmark("data-aimed");
    keepSettings({ aimFirst });
  });

  on("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    unmark("data-pressed");
    // This only highlights the cell. A phone delays `:active` in case the touch becomes a scroll.
    if (event.button === 0 && byId("status")?.dataset.turn === "you")
      around(event, "[data-use=fire] [data-state=unknown]")?.setAttribute("data-pressed", "");
  });
  for (const type of ["pointercancel", "click"] as const) on(type, () => unmark("data-pressed"));

  on("click", (event) => {
    const cell = around(event, "[data-use=fire] button");
    if (!cell) return;
    const open = cell.dataset.state === "unknown";
    const repeated = "pending" in cell.dataset || (event.detail > 1 && !open);
    const onlyMarks =
      open &&
      aimFirst &&
      byTouch &&
      !cell.hasAttribute("aria-pressed") &&
      event.detail > 0 &&
      !("aimed" in cell.dataset);
    unmark("data-aimed");
    if (repeated || onlyMarks) event.preventDefault();
    if (repeated) return;
    if (onlyMarks) cell.dataset.aimed = "";
    else if (open && byId("status")?.dataset.turn === "you") cell.dataset.pending = "";
  });
}
