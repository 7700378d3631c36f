import type { Preview } from "../../../views/shop/props.ts";
import { type Cell, cellName } from "../../engine/board/cell.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { isDefeated, newSea, strike } from "../../engine/board/sea.ts";
import { parseCell, parseFleet } from "../../engine/notation/notation.ts";
import { unwrap } from "../../engine/result.ts";

// Smaller than a real sea, so that it can stay in view on a phone.
const RULES: Rules = { variant: "classic", size: 7, lengths: [5, 4, 3, 3, 2], noTouch: true, fireAgain: false };
const FLEET = "A1-E1 G1-G4 A3-A5 C7-E7 C4-D4";
const OPENING = "F6 C1 C4 D4";

/** The shop's sea after these shots. Whatever cannot be fired at is passed over, and a sunk fleet starts again. */
export function previewAfter(shots: string): Preview {
  let sea = newSea(RULES, unwrap(parseFleet(FLEET, RULES)));
  const fired: Cell[] = [];
  for (const name of `${OPENING} ${shots}`.split(" ").filter(Boolean)) {
    if (isDefeated(sea)) return previewAfter("");
    const cell = parseCell(name, RULES.size);
    const struck = cell.ok ? strike(RULES, sea, cell.value) : cell;
    if (!struck.ok) continue;
    sea = struck.value.sea;
    fired.push(struck.value.shot.cell);
  }
  const own = fired.slice(OPENING.split(" ").length).map((cell) => cellName(cell, RULES.size));
  return { rules: RULES, sea: { shown: "revealed", ...sea, last: fired.slice(-1) }, shots: own.join(" ") };
}
