import type { News } from "../signals.ts";

/** The marks wait this long before they appear. It is `--flight` in the styles. */
export const FLIGHT_MS = 240;
const BLAST_MS = 380;
const STEPS = 10;
/** The shell is followed by fainter copies of itself, which draw its arc. */
const TRAIL = 6;
const TRAIL_GAP_MS = 22;

export function isStill(): boolean {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Throws a shell at each cell that a shot has just marked. */
export function flyShells({ changed, landed }: News): void {
  if (isStill() || landed.length === 0) return;
  // The classes come first, since measuring a cell makes the browser work out the styles.
  for (const cell of changed) cell.classList.add("going");
  for (const cell of landed) throwAt(cell);
}

function throwAt(cell: HTMLElement): void {
  const sea = cell.closest<HTMLElement>(".sea");
  if (!sea) return;
  const [box, target] = [sea.getBoundingClientRect(), cell.getBoundingClientRect()];
  const to = { x: target.x + target.width / 2, y: target.y + target.height / 2 };
  // It comes from the side of the sea that is further away, so that the arc is always long enough to see.
  const from = { x: to.x > box.x + box.width / 2 ? box.left : box.right, y: box.bottom };
  const path = Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = step / STEPS;
    const height = 4 * along * (1 - along);
    const x = from.x + (to.x - from.x) * along;
    const y = from.y + (to.y - from.y) * along - height * box.height * 0.4;
    return { transform: `translate(${x}px,${y}px) scale(${1 + height})`, opacity: 1 };
  });
  for (let copy = 0; copy < TRAIL; copy++) {
    show(copy === 0 ? "shell" : "shell spark", path, FLIGHT_MS, copy * TRAIL_GAP_MS);
  }
  if (cell.dataset.state === "miss") return;
  // A blast is drawn 100 px wide, and grows to a few cells.
  const size = (target.width / 100) * (cell.dataset.state === "sunk" ? 5 : 3);
  const at = `translate(${to.x}px,${to.y}px)`;
  const blast = { transform: [`${at} scale(${size / 5})`, `${at} scale(${size})`], opacity: [1, 0.8, 0] };
  show("blast", blast, BLAST_MS, FLIGHT_MS);
}

/** Each effect is a child of the body, where no update of the board can remove it, and goes when it has played. */
function show(classes: string, frames: Keyframe[] | PropertyIndexedKeyframes, duration: number, delay: number): void {
  const effect = document.body.appendChild(document.createElement("i"));
  effect.className = classes;
  const animation = effect.animate(frames, { duration, delay });
  animation.onfinish = animation.oncancel = (): void => effect.remove();
}
