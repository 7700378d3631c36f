import { enhanceAiming } from "./aiming.ts";
import { makeAnnouncements } from "./announcements.ts";
import { enhanceCursor } from "./cursor.ts";
import { enhanceDialogs } from "./dialogs.ts";
import { guardDoubleClicks } from "./double-clicks.ts";
import { showHints } from "./hints.ts";
import { watchForNews } from "./news.ts";
import { fadeNotices } from "./notices.ts";
import { enhanceNotifications } from "./notifications.ts";
import { enhancePlacing } from "./placing.ts";
import { enhanceReadOuts } from "./read-outs.ts";
import { enhanceScenes } from "./scenes.ts";
import { enhanceSounds } from "./sounds.ts";
import { keepScreenAwake } from "./wake-lock.ts";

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
  watchForNews();
  makeAnnouncements();
  enhanceReadOuts();
  enhanceSounds();
  enhanceNotifications();
  keepScreenAwake();
}
