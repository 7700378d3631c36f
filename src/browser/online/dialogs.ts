import { all } from "../dom.ts";

/** Reopens as modal any dialog that the server rendered open, since markup alone cannot make it modal. */
export function makeDialogsModal(): void {
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) {
    dialog.open = false;
    dialog.showModal();
    // The page behind was rendered for this question, so closing the dialog submits its first form, which cancels.
    dialog.onclose = () => dialog.querySelector("form")?.submit();
  }
}
