import { all, around, byId, on } from "../dom.ts";
import { hear } from "../signals.ts";

const SETTING = "flotilla.aimFirst";

function unmark(attribute: string): void {
  for (const cell of all(`[${attribute}]`)) cell.removeAttribute(attribute);
}

/** Makes a pressed cell answer before the shot does, and lets a finger aim first and fire with a second tap. */
export function enhanceAiming(): void {
  let aimFirst = false;
  let byTouch = false;
  try {
    aimFirst = localStorage.getItem(SETTING) === "on";
  } catch {
    // Refused storage only means that the setting is not remembered.
  }

  const showSetting = (): void => {
    const box = byId<HTMLInputElement>("aim-first");
    if (box) box.checked = aimFirst;
  };
  showSetting();
  hear("drawn", showSetting);
  hear("settled", () => unmark("data-pending"));

  on("change", (event) => {
    const box = around<HTMLInputElement>(event, "#aim-first");
    if (!box) return;
    aimFirst = box.checked;
    unmark("data-aimed");
    try {
      localStorage.setItem(SETTING, aimFirst ? "on" : "off");
    } catch {
      // As above.
    }
  });

  on("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
  });

  on("click", (event) => {
    const cell = around(event, "[data-use=fire] button");
    if (!cell) return;
    const open = cell.dataset.state === "unknown";
    const repeated = "pending" in cell.dataset || (event.detail > 1 && !open);
    const aims = open && aimFirst && byTouch && event.detail > 0 && !("aimed" in cell.dataset);
    unmark("data-aimed");
    if (repeated || aims) event.preventDefault();
    if (repeated) return;
    if (aims) cell.dataset.aimed = "";
    else if (open && byId("status")?.dataset.turn === "you") cell.dataset.pending = "";
  });
}
