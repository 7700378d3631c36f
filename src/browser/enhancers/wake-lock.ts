import { byId, on } from "../dom.ts";
import { hear } from "../signals.ts";

/** Keeps the screen awake until the game is over. The browser takes the lock back whenever the tab is hidden. */
export function keepScreenAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const review = (): void => {
    const { phase = "over" } = byId("status")?.dataset ?? {};
    if (phase !== "over" && !document.hidden) {
      // The wake lock API is missing over plain HTTP. A lock is refused on a low battery, and by Safari until a press.
      lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  review();
  hear("drawn", review);
  on("visibilitychange", review);
  on("click", review);
}
