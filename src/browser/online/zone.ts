export function browserZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Tells the server the browser's time zone, if the page is a player's and was drawn for another. */
export function reportZone(): void {
  const known = document.documentElement.dataset.zone;
  if (known && known !== browserZone()) navigator.sendBeacon("/zone", new URLSearchParams({ zone: browserZone() }));
}
