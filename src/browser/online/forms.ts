import { on } from "../dom.ts";

const RESEND_MS = 5000;

/**
 * Ignores a repeated submit. It would cancel the first, whose response may carry a cookie that is set only once. A form
 * that did not get through says so, and can be sent again at once.
 */
export function sendFormsOnce(): void {
  let sent: { form: HTMLFormElement; at: number } | undefined;
  const note = document.createElement("p");
  note.id = "unsent";
  note.setAttribute("role", "alert");
  note.textContent = document.body.dataset.unsent ?? "";

  on("submit", (event) => {
    if (event.defaultPrevented) return;
    note.remove();
    if (sent?.form === event.target && Date.now() - sent.at < RESEND_MS) event.preventDefault();
    else sent = { form: event.target as HTMLFormElement, at: Date.now() };
  });
  addEventListener("pageshow", () => {
    sent = undefined;
  });
  // The service worker's only message is that a form has failed. Inside the form, the note shows over a dialog too.
  navigator.serviceWorker?.addEventListener("message", () => {
    sent?.form.append(note);
    sent = undefined;
  });
}
