import type { JSX } from "hono/jsx/jsx-runtime";
import { finishHtml } from "./literals.ts";

/**
 * Marks elements for htmx to swap by their ids, so that components need not know about htmx. They are morphed, which
 * keeps the focus. An element whose first attribute is `data-replace` is replaced instead.
 */
export function outOfBand(elements: readonly JSX.Element[]): string {
  let html = "";
  for (const element of elements) {
    const markup = String(element);
    // Every element has an id, so a space follows the name of its tag.
    const at = markup.indexOf(" ");
    const swap = markup.startsWith(" data-replace", at) ? "outerHTML" : "outerMorph";
    if (at > 0) html += `${markup.slice(0, at)} hx-swap-oob="${swap}"${markup.slice(at)}`;
  }
  return finishHtml(html);
}
