import type { FleetRefusal } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { type NotationRefusal, parseFleet } from "../../../src/engine/notation/notation.ts";
import { accept, type Result, refuse } from "../../../src/engine/result.ts";
import { linesOf } from "../../../src/platform/config/text-file.ts";

/** Reads a file with one fleet on each line. Returns the fleets, or a message that says what is wrong. */
export function fleetsIn(bytes: Uint8Array, rules: Rules): Result<Fleet[], string> {
  const fleets: Fleet[] = [];
  for (const [at, line] of linesOf(bytes).entries()) {
    if (line.trim() === "") continue;
    const fleet = parseFleet(line, rules);
    if (!fleet.ok) return refuse(`line ${at + 1}: ${explain(fleet.refusal)}`);
    fleets.push(fleet.value);
  }
  return fleets.length > 0 ? accept(fleets) : refuse("there is no fleet in it");
}

function explain(refusal: NotationRefusal | FleetRefusal): string {
  switch (refusal.reason) {
    case "no-cell-given":
      return "a cell is missing";
    case "unclear-cell":
    case "unclear-ship":
      return `"${refusal.part}" is not a ship, which is written like A1-A5`;
    case "not-straight":
      return `${refusal.part} lies neither across nor down`;
    case "off-sea":
      return `${refusal.part} is off the sea`;
    case "overlap":
      return `${refusal.part} overlaps ${refusal.other}`;
    case "touch":
      return `${refusal.part} touches ${refusal.other}, which --no-touch forbids`;
    case "ship-count":
      return `a fleet has ${refusal.lengths.length} ships, not ${refusal.found}`;
    case "ship-length":
      return `${refusal.part} does not fit the lengths ${refusal.lengths.join(", ")}`;
  }
}
