import { on } from "../dom.ts";

const RESEND_MS = 5000;

/** Ignores a repeated submit. It would cancel the first, whose response may carry a cookie that is set only once. */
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
