import { byId } from "./dom.ts";

/** Shows a message in the element with this id. With no message, it clears the element. */
export function say(message = "", id = "notice"): void {
  const notice = byId(id);
  // Writing the same words again would have a screen reader say them again.
  if (notice && notice.textContent !== message) notice.textContent = message;
}
