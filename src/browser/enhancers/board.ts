import { enhanceAiming } from "./aiming.ts";
import { enhanceCursor } from "./cursor.ts";
import { enhanceDialogs } from "./dialogs.ts";
import { guardDoubleClicks } from "./double-clicks.ts";
import { showHints } from "./hints.ts";
import { fadeNotices } from "./notices.ts";
import { enhancePlacing } from "./placing.ts";
import { enhanceScenes } from "./scenes.ts";

/** All that a board needs, online or on the device. */
export function enhanceBoard(): void {
  guardDoubleClicks();
  enhanceDialogs();
  enhanceCursor();
  enhancePlacing();
  enhanceAiming();
  enhanceScenes();
  fadeNotices();
  showHints();
}
