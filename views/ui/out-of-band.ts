import type { JSX } from "hono/jsx/jsx-runtime";
import { finishHtml } from "./literals.ts";

/**
 * Marks elements for htmx to swap by their ids, so that components need not know about htmx. They are morphed, which
 * keeps the focus. A numbered list holds no control, and is replaced, since morphing would shift its lines.
 */
export function outOfBand(elements: readonly JSX.Element[]): string {
  let html = "";
  for (const element of elements) {
    const markup = String(element);
    // Every element has an id, so a space follows the name of its tag.
    const at = markup.indexOf(" ");
    const tag = markup.slice(0, at);
    if (at > 0) html += `${tag} hx-swap-oob="${tag === "<ol" ? "outerHTML" : "outerMorph"}"${markup.slice(at)}`;
  }
  return finishHtml(html);
}
