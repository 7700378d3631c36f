import { all } from "../dom.ts";

export function browserZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Tells the server the browser's time zone, if the page is a player's and was drawn for another, and puts it in forms. */
export function reportZone(): void {
  for (const field of all<HTMLInputElement>("[name=zone]")) field.value = browserZone();
  const known = document.documentElement.dataset.zone;
  if (known && known !== browserZone()) navigator.sendBeacon("/zone", new URLSearchParams({ zone: browserZone() }));
}
