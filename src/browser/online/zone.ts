import { all, on } from "../dom.ts";

export function browserZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/**
 * Puts the browser's time zone in any form that has a field for it, and tells the server if the page is a player's and
 * was drawn for another. Both wait, since the first look at the zone takes long enough to delay a page's first paint.
 */
export function reportZone(): void {
  on("submit", () => {
    for (const field of all<HTMLInputElement>("[name=zone]")) field.value = browserZone();
  });
  const known = document.documentElement.dataset.zone;
  const report = (): unknown =>
    known && known !== browserZone() && navigator.sendBeacon("/zone", new URLSearchParams({ zone: browserZone() }));
  addEventListener("load", report);
}
