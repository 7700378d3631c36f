import { all } from "../dom.ts";

/** A dialog that the server opened cannot be modal until a script says so. */
export function makeDialogsModal(): void {
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) {
    dialog.open = false;
    dialog.showModal();
    // The page under it was drawn for the question, so closing it goes the way of its first button.
    dialog.onclose = () => dialog.querySelector("form")?.submit();
  }
}
