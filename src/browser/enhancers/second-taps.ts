import { all, on } from "../dom.ts";
import { hear } from "../signals.ts";

/** The items of a closed menu are left out, since measuring them would make the browser lay them out. */
const CONTROLS = ":is(a, label, .sea, button):not([data-cell], details:not([open]) *)";
const COSTLY = "#ready, #cancel, #shots";
/** Controls within this distance of a tap could be hit by a second tap. */
const REACH_PIXELS = 20;
/** Only controls that appear within this time after a press are guarded. */
const RECENT_MS = 2000;
/** This is longer than the gap in a slow double tap, and too short to read a new screen and choose. */
export const DISARMED_MS = 600;

/** An animation is used because it ends by itself, and a redraw cannot undo it as it would an attribute. */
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

  // A press on the previous page may have led here. Its position is unknown, so every costly control is guarded.
  if (document.referrer) all(COSTLY).forEach(disarm);

  // The controls are measured as the finger lifts, so that its landing is drawn without delay.
  on("pointerup", (event) => {
    press = event;
    known = near(event);
  });
  hear("drawn", guard);
  // Listeners on the window run after those on the document, which open and close dialogs.
  for (const type of ["click", "submit"]) addEventListener(type, guard);
}
