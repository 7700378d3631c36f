import { shipCells, WATER } from "./fleets.ts";
import { battle, volley } from "./scenes.ts";
import type { Site } from "./site.ts";

/** Plays a match of 33 shots without loading pages. `second` hits A1, sinks J9-J10, misses, and loses. */
export async function finishedMatch(site: Site) {
  const { first, second, path } = await battle(site);
  await volley({ first, second, path }, shipCells(), ["A1", "J9", "J10", ...WATER].slice(0, 16));
  return { first, second, path };
}
