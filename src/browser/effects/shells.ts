import type { News } from "../signals.ts";
import { at, centreOf, FLIGHT_MS, flyShell, grow, isStill, seaAround } from "./sprites.ts";
import { showWeapon, type WeaponUse } from "./weapon-use.ts";

const BLAST_MS = 380;
const STEPS = 10;

/** Throws a shell at each cell that a shot has just marked, or shows the weapon that was used. */
export function flyShells({ changed, landed }: News, use: WeaponUse | undefined): void {
  if (isStill()) return;
  // The classes come first, since measuring a cell makes the browser work out the styles.
  if (landed.length > 0) for (const cell of changed) cell.classList.add("going");
  if (use) showWeapon(use, landed);
  else for (const cell of landed) throwAt(cell);
  for (const cell of landed) {
    const { state } = cell.dataset;
    if (state !== "miss") grow("blast", cell, state === "sunk" ? 5 : 3, BLAST_MS, FLIGHT_MS);
  }
}

function throwAt(cell: HTMLElement): void {
  const [box, to] = [seaAround(cell), centreOf(cell)];
  // It comes from the side of the sea that is further away, so that the arc is always long enough to see.
  const from = { x: to.x > box.x + box.width / 2 ? box.left : box.right, y: box.bottom };
  const path = Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = step / STEPS;
    const height = 4 * along * (1 - along);
    const x = from.x + (to.x - from.x) * along;
    const y = from.y + (to.y - from.y) * along - height * box.height * 0.4;
    return at(x, y, `scale(${1 + height})`);
  });
  flyShell(path);
}
