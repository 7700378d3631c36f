import { around, byId } from "../dom.ts";
import { recall } from "../storage.ts";

/** Warns if the browser refuses cookies, and then blocks any form that would create a guest account. */
export function warnOfNoCookies(): void {
  const warning = byId("cookies-needed");
  // Chromium says that cookies are enabled even when it blocks them, but it then refuses storage too.
  if (!warning || (navigator.cookieEnabled && (recall("settings") !== "refused" || keepsCookie()))) return;
  warning.hidden = false;
  const holdBack = (event: Event): void => {
    if (!around(event, "form:has([name=ticket])")) return;
    event.preventDefault();
    event.stopPropagation();
    warning.querySelector("a")?.focus();
  };
  addEventListener("submit", holdBack, true);
}

function keepsCookie(): boolean {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = "test=1;max-age=1";
  return document.cookie !== "";
}
