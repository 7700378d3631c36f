import { makeAnnouncements } from "./announcements.ts";
import { enhanceCursor } from "./cursor.ts";
import { enhanceDialogs } from "./dialogs.ts";
import { loadEffectsWhenNeeded } from "./effects-loader.ts";
import { enhanceFiring } from "./firing.ts";
import { showHints } from "./hints.ts";
import { watchForNews } from "./news.ts";
import { fadeNotices } from "./notices.ts";
import { enhanceNotifications } from "./notifications.ts";
import { enhancePlacing } from "./placing.ts";
import { enhanceReadOuts } from "./read-outs.ts";
import { enhanceScenes } from "./scenes.ts";
import { guardSecondTaps } from "./second-taps.ts";
import { enhanceSounds } from "./sounds.ts";
import { keepScreenAwake } from "./wake-lock.ts";

/** Starts every enhancer that a board needs, online or offline. */
export function enhanceBoard(): void {
  enhanceDialogs();
  enhanceCursor();
  enhancePlacing();
  enhanceFiring();
  enhanceScenes();
  // This must come after `enhanceScenes`, because a new scene scrolls the page.
  guardSecondTaps();
  fadeNotices();
  showHints();
  watchForNews();
  makeAnnouncements();
  enhanceReadOuts();
  enhanceSounds();
  enhanceNotifications();
  keepScreenAwake();
  loadEffectsWhenNeeded();
}
