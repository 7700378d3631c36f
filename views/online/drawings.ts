import type { JSX } from "hono/jsx/jsx-runtime";
import { outOfBand } from "../out-of-band.ts";

/** Swaps that have been rendered before, by a key that names all that they depend on. There are few enough to keep. */
export type Drawings = Map<string, string>;

export function drawnOnce(drawings: Drawings, key: string, draw: () => readonly JSX.Element[]): string {
  const kept = drawings.get(key);
  if (kept !== undefined) return kept;
  const html = outOfBand(draw());
  drawings.set(key, html);
  return html;
}
