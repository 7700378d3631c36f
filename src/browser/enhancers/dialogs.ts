import { all, around, byId, on } from "../dom.ts";
import { hear } from "../signals.ts";

/** Opens and closes dialogs in place. With scripts off, the same buttons load a page from the server instead. */
export function enhanceDialogs(): void {
  on("click", (event) => {
    const button = around(event, "[data-opens],[data-closes]");
    if (!button) return;
    event.preventDefault();
    button.closest("dialog")?.close();
    byId<HTMLDialogElement>(`${button.dataset.opens}-dialog`)?.showModal();
  });
  hear("reset", () => {
    for (const dialog of all<HTMLDialogElement>("dialog")) dialog.close();
  });
}
