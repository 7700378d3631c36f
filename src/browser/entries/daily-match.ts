import { shortTimeLeft } from "../../../views/matches/short-time.ts";
import { byId } from "../dom.ts";
import { hear } from "../signals.ts";

// Keeps a daily match's time left true on a page that stays open, and the installed app's badge true after a move.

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

async function showBadge(): Promise<void> {
  if (!navigator.setAppBadge) return;
  const response = await fetch("/inbox/state", { headers: { "HX-Request": "true" } });
  if (response.ok) await navigator.setAppBadge(Number(/data-count="(\d+)"/.exec(await response.text())?.[1]));
}

hear("drawn", () => void showBadge().catch(() => {}));
show();
hear("drawn", show);
setInterval(show, 10_000);
