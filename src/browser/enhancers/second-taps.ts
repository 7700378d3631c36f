import { all, on } from "../dom.ts";
import { hear } from "../signals.ts";

const CONTROLS = "a, label, .sea, button:not([data-cell])";
const COSTLY = "#ready, #cancel, #shots";
/** How far from the first tap a second may land. */
const REACH_PIXELS = 20;
/** A change that comes later than this after a press is not taken to be under the finger. */
const RECENT_MS = 2000;
/** Longer than the gap in a slow double tap, and too short to read a new screen and choose. */
const DISARMED_MS = 600;

/** An animation ends by itself, and a redraw cannot undo it as it would an attribute. */
function disarm(control: HTMLElement): void {
  control.animate({ pointerEvents: ["none", "none"] }, DISARMED_MS);
}

/** A control that comes under the finger ignores the pointer for a moment, so that a second tap cannot press it. */
export function guardSecondTaps(): void {
  let press: PointerEvent | undefined;
  let known: HTMLElement[] = [];

  const near = ({ x, y }: PointerEvent): HTMLElement[] =>
    all(CONTROLS, all(":modal")[0]).filter((control) => {
      const { left, right, top, bottom, width } = control.getBoundingClientRect();
      return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) < REACH_PIXELS;
    });

  const guard = (): void => {
    if (!press || performance.now() - press.timeStamp > RECENT_MS) return;
    const before = known;
    known = near(press);
    known.filter((control) => !before.includes(control)).forEach(disarm);
  };

  // A press on the last page may have led here, and where it fell is not known.
  if (document.referrer) all(COSTLY).forEach(disarm);

  on("pointerdown", (event) => {
    press = event;
    known = near(event);
  });
  hear("drawn", guard);
  // On the window, these come after the listeners that open and close dialogs.
  for (const type of ["click", "submit"]) addEventListener(type, guard);
}
