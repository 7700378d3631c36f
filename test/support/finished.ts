import { shipCells, WATER } from "./fleets.ts";
import { battle } from "./scenes.ts";
import type { Site } from "./site.ts";

/** Plays a match of 33 shots without loading pages. `second` hits A1, sinks J9-J10, misses, and loses. */
export async function finishedMatch(site: Site) {
  const { first, second, path } = await battle(site);
  const answers = ["A1", "J9", "J10", ...WATER];
  for (const [index, cell] of shipCells().entries()) {
    if (index > 0) await second.post(`${path}/shots`, { cell: answers[index - 1] });
    await first.post(`${path}/shots`, { cell });
  }
  return { first, second, path };
}
