import type { JSX } from "hono/jsx/jsx-runtime";
import { escapeToBuffer } from "hono/utils/html";
import { finishHtml } from "../ui/literals.ts";
import { outOfBand } from "../ui/out-of-band.ts";

/**
 * Swaps that have been rendered before, by a key that names all that they depend on. There are few enough to keep.
 * In each, markup alternates with the index of a text that goes between.
 */
export type Drawings = Map<string, readonly string[]>;

const GAP = "\0";

/** Renders once, with gaps for the texts, and from then on only fills those in. `draw` may ask only if one is empty. */
export function drawnOnce(
  drawings: Drawings,
  key: string,
  texts: readonly string[],
  draw: (texts: readonly string[]) => readonly JSX.Element[],
): string {
  const shape = texts.reduce((whole, text) => whole + (text ? "+" : "-"), key);
  let pieces = drawings.get(shape);
  if (!pieces) {
    pieces = outOfBand(draw(texts.map((text, index) => text && GAP + index + GAP))).split(GAP);
    drawings.set(shape, pieces);
  }
  const html: [string] = [""];
  pieces.forEach((piece, at) => {
    if (at % 2 === 0) html[0] += piece;
    else escapeToBuffer(texts[Number(piece)] ?? "", html);
  });
  return texts.length > 0 ? finishHtml(html[0]) : html[0];
}
