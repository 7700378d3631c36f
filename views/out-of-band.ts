import type { JSX } from "hono/jsx/jsx-runtime";

/** Marks elements for htmx to swap by their ids, so that components need not know of it. Morphing keeps the focus. */
export function outOfBand(elements: readonly (JSX.Element | string)[]): string {
  return elements.map((element) => String(element).replace(/^<\w+/, '$& hx-swap-oob="outerMorph"')).join("");
}
