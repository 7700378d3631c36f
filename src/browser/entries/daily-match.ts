import { shortTimeLeft } from "../../../views/matches/short-time.ts";
import { byId } from "../dom.ts";
import { hear } from "../signals.ts";

// Keeps a daily match's time left true on a page that stays open.

let reading: string | undefined;
let deadline = 0;

function show(): void {
  const clock = byId("time-left");
  if (!clock) return;
  const latest = `${byId("status")?.dataset.version} ${clock.dataset.remaining}`;
  if (latest !== reading) deadline = Date.now() + Number(clock.dataset.remaining);
  reading = latest;
  const left = Math.max(0, deadline - Date.now());
  const text = shortTimeLeft(left, document.documentElement.lang);
  if (clock.textContent !== text) clock.textContent = text;
}

show();
hear("drawn", show);
setInterval(show, 10_000);
