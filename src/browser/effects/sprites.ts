/** The marks wait this long before they appear. It is `--flight` in the styles. */
export const FLIGHT_MS = 240;
/** A shell is followed by fainter copies of itself, which draw its path. */
const TRAIL = 6;
const TRAIL_GAP_MS = 22;

export function isStill(): boolean {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function centreOf(cell: HTMLElement): { x: number; y: number; width: number } {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

export function seaAround(cell: HTMLElement): DOMRect {
  return (cell.closest(".sea") ?? cell).getBoundingClientRect();
}

/** A keyframe at a point of the screen, with any further transforms. */
export function at(x: number, y: number, more = ""): Keyframe {
  return { transform: `translate(${x}px,${y}px) ${more}`, opacity: 1 };
}

/** Each effect is a child of the body, where no update of the board can remove it, and goes when it has played. */
export function show(classes: string, frames: Keyframe[], duration: number, delay = 0): void {
  const effect = document.body.appendChild(document.createElement("i"));
  effect.className = classes;
  const animation = effect.animate(frames, { duration, delay });
  animation.onfinish = animation.oncancel = (): void => effect.remove();
}

export function flyShell(path: Keyframe[]): void {
  for (let copy = 0; copy < TRAIL; copy++) {
    show(copy === 0 ? "shell" : "shell spark", path, FLIGHT_MS, copy * TRAIL_GAP_MS);
  }
}

/** The effect is drawn 100 px wide. It grows from a cell to the width of several, and fades. */
export function grow(classes: string, cell: HTMLElement, cells: number, duration: number, delay: number): void {
  const { x, y, width } = centreOf(cell);
  const size = (width / 100) * cells;
  const frames = [at(x, y, `scale(${size / 5})`), { opacity: 0.8 }, { ...at(x, y, `scale(${size})`), opacity: 0 }];
  show(classes, frames, duration, delay);
}
