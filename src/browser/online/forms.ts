import { all, on } from "../dom.ts";

const RESEND_MS = 5000;

/** A second submit would cancel the first, whose answer may carry a cookie that is given only once. */
export function sendFormsOnce(): void {
  let sent: { form: EventTarget | null; at: number } | undefined;
  on("submit", (event) => {
    if (event.defaultPrevented) return;
    if (sent?.form === event.target && Date.now() - sent.at < RESEND_MS) event.preventDefault();
    else sent = { form: event.target, at: Date.now() };
  });
  addEventListener("pageshow", () => {
    sent = undefined;
  });
}

/** A dialog that the server opened cannot be modal until a script says so. */
export function makeDialogsModal(): void {
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) {
    dialog.open = false;
    dialog.showModal();
    // The page under it was drawn for the question, so closing it goes the way of its first button.
    dialog.onclose = () => dialog.querySelector("form")?.submit();
  }
}
