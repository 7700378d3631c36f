import { byId } from "./dom.ts";

/** Shows a message over the status's sentence. With none, it clears the one that is there. */
export function say(message = "", id = "notice"): void {
  const notice = byId(id);
  // Writing the same words again would have a screen reader say them again.
  if (notice && notice.textContent !== message) notice.textContent = message;
}
